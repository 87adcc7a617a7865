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

    bool IsRace() const { return GetGame().Players() > 1; }

    wxString Goal() const override
    {
        if (GetJourney() == nullptr)
            return _("Eat the mice. Do not hit a rock, the edge or yourself.");
        if (!IsRace() && GetJourney()->Player().owed > 0)
            return Worded(Message(Plural("That cost a life, and you must eat %s meal again.",
                                         "That cost a life, and you must eat %s meals again."),
                                  GetJourney()->Player().owed));
        return IsRace() ? _("Race each other! The first to eat enough and go down the burrow wins.")
                        : _("Eat until the burrow opens, then go down it. Do not crash.");
    }

    wxString Controls() const override
    {
        if (IsRace())
            return wxString::Format(_("Steer the rattlesnake with %s, and the cobra with the %s."),
                                    SteeringText(0), SteeringText(1));
        return GetJourney() == nullptr || GetGame().CampaignLevel() == 1 ? GameForm::Controls()
                                                                         : LevelHintOr(GameForm::Controls());
    }

    wxString PlayHint() const override
    {
        const Journey* journey = GetJourney();
        if (journey == nullptr || GetController().Interlude())
            return {};
        if (IsRace())
            return journey->Burrow() ? _("The burrow is open for the one who has eaten enough.") : wxString();
        return journey->Burrow() ? _("The burrow is open. Go down it!") : LevelHintOr({});
    }

    std::vector<Figure> Figures() const override
    {
        const Journey* journey = GetJourney();
        if (journey == nullptr)
            return {ScoreFigure()};
        const Traveller& player = journey->Player();
        if (IsRace())
        {
            const Traveller& rival = journey->Travellers()[kRival];
            return {{_("Rattlesnake's meals to go"), NumberText(player.toEat)},
                    {_("Lives"), NumberText(player.lives)},
                    {_("Cobra's meals to go"), NumberText(rival.toEat)},
                    {_("Lives"), NumberText(rival.lives)}};
        }
        return {ScoreFigure(),
                {_("Chain"), NumberText(player.chain.Length())},
                {_("Meals to go"), NumberText(player.toEat)},
                {_("Lives"), NumberText(player.lives), "snake/life", player.lives}};
    }

    wxString Ending() const override
    {
        const Status status = GetGame().GetStatus();
        if (IsRace() && status == Status::Draw)
            return _("You have both lost your last life.");
        if (IsRace())
            return status == Status::Won ? _("The rattlesnake wins!") : _("The cobra wins!");
        return GetJourney() != nullptr && status == Status::Lost
                   ? Cause() + " " + _("That was your last life.")
                   : Cause();
    }

    wxString Cause() const
    {
        const std::optional<Crash> crash = As<SnakeGame>().Snake().GetCrash();
        if (!crash)
            return GetJourney() == nullptr ? _("You filled the whole desert!")
                                           : _("You are safe in the burrow!");
        switch (*crash)
        {
        case Crash::Rock: return _("You ran into a rock.");
        case Crash::Itself: return _("You bit yourself.");
        case Crash::OtherSnake: return _("You ran into the cobra.");
        case Crash::Scorpion: return _("A scorpion stung you.");
        case Crash::Boundary: break;
        }
        return _("You ran into the edge of the desert.");
    }
};
}

const FormType& SnakeFormType()
{
    static const SnakePainter painter;
    static const FormType type{.game = SnakeType(),
                               .painter = painter,
                               .colors = {kSandColor, kSnakeColor, kRivalColor, kBoundaryColor},
                               .open = OpenForm<SnakeForm>,
                               .react = React,
                               .ways = {{Phrase("Journey"), {{"mode", "journey"}, {"rival", "computer"}}},
                                        {Phrase("Two Players"), {{"mode", "journey"}, {"rival", "person"}}},
                                        {Phrase("All Deserts in a Row"),
                                         {{"mode", "journey"}, {"levels", "all"}, {"rival", "computer"}}},
                                        {Phrase("Classic"), {{"mode", "classic"}, {"rival", "computer"}}}}};
    return type;
}
}
