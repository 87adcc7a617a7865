#include "forms/games/snake/snake_form.h"

#include "forms/game_form/game_form.h"
#include "forms/games/snake/snake_painter.h"
#include "games/snake/journey.h"
#include "games/snake/snake_type.h"

namespace snake
{
namespace
{
class SnakeForm : public GameForm
{
public:
    explicit SnakeForm(AppContext& context)
        : GameForm(context, SnakeFormType(), {.play = {.takesEarlyTurn = true}})
    {
    }

private:
    /// Null in Classic.
    const Journey* GetJourney() const { return dynamic_cast<const Journey*>(&Field().ShownGame()); }

    wxString Goal() const override
    {
        return GetJourney() == nullptr ? _("Eat the mice. Do not hit a rock, the edge or yourself.")
                                       : _("Eat until the burrow opens, and go down it. Hit nothing.");
    }

    wxString PlayHint() const override
    {
        const Journey* journey = GetJourney();
        if (journey == nullptr || GetController().Interlude())
            return GameForm::PlayHint();
        if (journey->Burrow())
            return _("The burrow is open. Go down it!");
        if (journey->GetFare() == Fare::Prize)
            return wxString::Format(_("A golden beetle is worth %d, but only until its ring closes."),
                                    PointsFor(Fare::Prize));
        if (journey->GetFare() == Fare::Runner)
            return wxString::Format(_("A jerboa is worth %d. It hops away, but soon tires."),
                                    PointsFor(Fare::Runner));
        return GameForm::PlayHint();
    }

    std::vector<Figure> Figures() const override
    {
        std::vector<Figure> figures = GameForm::Figures();
        if (const Journey* journey = GetJourney())
            figures.insert(figures.end(),
                           {{_("To eat"), NumberText(journey->ToEat())},
                            {_("Lives"), NumberText(journey->Lives()), "snake/life", journey->Lives()}});
        return figures;
    }

    wxString Ending() const override
    {
        const bool isOutOfLives = GetJourney() != nullptr && GetJourney()->Lives() == 0;
        return isOutOfLives ? Cause() + " " + _("That was your last life.") : Cause();
    }

    wxString Cause() const
    {
        const std::optional<Crash> crash = As<SnakeGame>().GetCrash();
        if (!crash)
            return GetJourney() == nullptr ? _("You filled the whole desert!")
                                           : _("Your journey is complete!");
        if (crash == Crash::Rock)
            return _("You ran into a rock.");
        return crash == Crash::Itself ? _("You bit yourself.") : _("You ran into the edge of the desert.");
    }

    wxString Counts() const override
    {
        if (const Journey* journey = GetJourney(); journey != nullptr && !journey->IsOver())
            return wxString::Format(_("Food %s (%d to eat)    Lives %d"), NumberText(journey->Score()),
                                    journey->ToEat(), journey->Lives());
        return wxString::Format(_("Food %s    %s"), NumberText(GetGame().Score()),
                                Worded(VariantTitle({{.variant = VariantOf(GetGame().GetSetup().options)}})));
    }
};
}

const FormType& SnakeFormType()
{
    static const SnakePainter painter;
    static const FormType type{.game = SnakeType(),
                               .painter = painter,
                               .colors = {kSandColor, kSnakeColor, kBoundaryColor},
                               .open = OpenForm<SnakeForm>,
                               .react = React};
    return type;
}
}
