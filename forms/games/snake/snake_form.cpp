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
        : GameForm(context, SnakeFormType(), {.play = {.countsDown = true}})
    {
    }

private:
    /// Null in Classic.
    const Journey* GetJourney() const { return dynamic_cast<const Journey*>(&Field().ShownGame()); }

    wxString Goal() const override
    {
        return GetJourney() == nullptr ? _("Eat the mice. Do not hit a rock, the edge or yourself.")
                                       : _("Eat until the burrow opens, then go down it. Do not crash.");
    }

    wxString PlayHint() const override
    {
        const Journey* journey = GetJourney();
        if (journey == nullptr || GetController().Interlude())
            return {};
        if (journey->Burrow())
            return _("The burrow is open. Go down it!");
        if (journey->GetFare() == Fare::Prize)
            return wxString::Format(_("A golden beetle gives %d points. Catch it before its ring closes."),
                                    PointsFor(Fare::Prize));
        if (journey->GetFare() == Fare::Runner)
            return wxString::Format(_("A jumping mouse gives %d points. It hops away, but soon gets tired."),
                                    PointsFor(Fare::Runner));
        return {};
    }

    std::vector<Figure> Figures() const override
    {
        const Journey* journey = GetJourney();
        if (journey == nullptr)
            return {ScoreFigure()};
        return {ScoreFigure(),
                {_("Meals to go"), NumberText(journey->ToEat())},
                {_("Lives"), NumberText(journey->Lives()), "snake/life", journey->Lives()}};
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
                                           : _("You are safe in the burrow!");
        if (crash == Crash::Rock)
            return _("You ran into a rock.");
        return crash == Crash::Itself ? _("You bit yourself.") : _("You ran into the edge of the desert.");
    }
};
}

const FormType& SnakeFormType()
{
    static const SnakePainter painter;
    static const FormType type{
        .game = SnakeType(),
        .painter = painter,
        .colors = {kSandColor, kSnakeColor, kBoundaryColor},
        .open = OpenForm<SnakeForm>,
        .react = React,
        .ways = {{Phrase("Journey"), {{"mode", "journey"}}},
                 {Phrase("All Deserts in a Row"), {{"mode", "journey"}, {"levels", "all"}}},
                 {Phrase("Classic"), {{"mode", "classic"}}}}};
    return type;
}
}
