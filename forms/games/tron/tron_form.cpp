#include "forms/games/tron/tron_form.h"

#include "forms/drawing/pointing_out.h"
#include "forms/game_form/game_form.h"
#include "forms/games/tron/friends_dialog.h"
#include "forms/games/tron/lineup.h"
#include "forms/games/tron/tron_painter.h"
#include "games/tron/style.h"
#include "games/tron/tron_game.h"
#include "games/tron/tron_type.h"

namespace tron
{
namespace
{
/// When only computers still ride, nobody should have to wait for them.
constexpr double kHurriedSpeed = 4;

/// The boosts, and the steering of riders three and four. The first two have the sets that all games share.
std::vector<KeyBinding> FurtherKeys()
{
    using enum Direction;
    return {{"boost", Phrase("Boost"), SpaceKey(), kBoost()},
            {"boost2", Phrase("Boost (rider 2)"), LetterKey('M'), ForPlayer(1, kBoost())},
            {"boost3", Phrase("Boost (rider 3)"), LetterKey('U'), ForPlayer(2, kBoost())},
            {"boost4", Phrase("Boost (rider 4)"), LetterKey('R'), ForPlayer(3, kBoost())},
            {"up3", Phrase("Up (rider 3)"), LetterKey('I'), Steer{Up, 2}},
            {"left3", Phrase("Left (rider 3)"), LetterKey('J'), Steer{Left, 2}},
            {"down3", Phrase("Down (rider 3)"), LetterKey('K'), Steer{Down, 2}},
            {"right3", Phrase("Right (rider 3)"), LetterKey('L'), Steer{Right, 2}},
            {"up4", Phrase("Up (rider 4)"), LetterKey('T'), Steer{Up, 3}},
            {"left4", Phrase("Left (rider 4)"), LetterKey('F'), Steer{Left, 3}},
            {"down4", Phrase("Down (rider 4)"), LetterKey('G'), Steer{Down, 3}},
            {"right4", Phrase("Right (rider 4)"), LetterKey('H'), Steer{Right, 3}}};
}

std::string BoostSetting(int player)
{
    return player == 0 ? "boost" : "boost" + std::to_string(player + 1);
}

class TronForm : public GameForm
{
public:
    explicit TronForm(AppContext& context)
        : GameForm(context, TronFormType(), {.play = {.countsDown = true}, .size = {940, 720}})
    {
        Field().SetOverlay([this](Canvas& canvas) { DrawOverlay(canvas); });
        AddButton(CommandId::kFirstOwn, _("Two &Players..."));
        Bind(wxEVT_MENU, &TronForm::OnFriends, this, CommandId::kFirstOwn);
        Field().Bind(wxEVT_MOUSEWHEEL, &TronForm::OnWheel, this);
    }

private:
    /// It boosts the rider whom the mouse steers.
    void OnWheel(wxMouseEvent& /*event*/)
    {
        if (GetController().Clock().AcceptsCommands())
            GetController().Give(ForPlayer(As<TronGame>().PlayerAtTheMouse(), kBoost()));
    }

    bool HasBoost() const { return As<TronGame>().GetRound().GetRules().hasBoost; }

    /// Of a person who rides against one computer.
    std::optional<Pilot> Opponent() const
    {
        const auto& game = As<TronGame>();
        return RiderCount() == 2 && GetController().IsSolo()
                   ? std::optional(std::max(game.PilotOf(0), game.PilotOf(1)))
                   : std::nullopt;
    }

    void OnFriends(wxCommandEvent& /*event*/)
    {
        const ClockHold hold(GetController());
        if (const auto choice =
                FriendsDialog(this, Context(), Renewed(TronType(), GetController().CurrentChoice()),
                              GetPalette())
                    .Ask())
            GetController().Start(*choice);
        Field().SetFocus();
    }

    Names Players() const override { return m_lineup.People(); }
    std::size_t RiderCount() const { return As<TronGame>().Riders().size(); }

    wxString Goal() const override
    {
        const auto& game = As<TronGame>();
        if (game.LevelNumber() > 1)
            return StandingText();
        if (const auto opponent = Opponent(); opponent && !game.IsClassic())
            return wxString::Format(_("Opponent %d of %zu: %s"), static_cast<int>(*opponent),
                                    kComputers.size(), Worded(HabitOf(*opponent)));
        const wxString aim =
            RiderCount() == 2 ? _("Make the other rider crash.") : _("Be the last one riding.");
        return aim + " " +
               (game.IsClassic() ? _("Your own trail is harmless.")
                : HasBoost()     ? _("Or wall off the most room.")
                                 : _("Every trail is deadly.")) +
               (game.IsMatch()
                    ? " " + wxString::Format(_("Win %d rounds."), RoundsToWin(game.GetSetup().options))
                    : wxString());
    }

    /// Before each later round of a match.
    wxString StandingText() const
    {
        wxString text = wxString::Format(_("Round %d"), GetGame().LevelNumber()) + ":";
        bool isMatchPoint = false;
        for (std::size_t rider = 0; rider < RiderCount(); ++rider)
        {
            text += wxString::Format(rider == 0 ? "  %s %d" : ",  %s %d", NameOf(rider), WinsOf(rider));
            isMatchPoint = isMatchPoint || WinsOf(rider) + 1 == RoundsToWin(GetGame().GetSetup().options);
        }
        return isMatchPoint ? text + ".  " + _("Match point!") : text;
    }

    wxString Controls() const override
    {
        const std::vector<int> humans = GetGame().Humans();
        if (humans.size() == 1 && HasBoost())
            return wxString::Format(_("Steer with %s or the %s. %s doubles your speed until you turn, while "
                                      "your yellow dots last."),
                                    SteeringText(0), SteeringText(1), KeyName("boost"));
        if (humans.size() < 2)
            return humans.empty() ? _("The computer steers every rider.") : GameForm::Controls();
        wxString text;
        for (const int player : humans)
            text += wxString::Format(
                "%s: %s.   ", NameOf(static_cast<std::size_t>(player)),
                SteeringText(player) +
                    (HasBoost() ? ", " + wxString::Format(_("boost %s"), KeyName(BoostSetting(player)))
                                : wxString()));
        return text.Trim();
    }

    wxString Ending() const override
    {
        const auto& game = As<TronGame>();
        if (game.IsMatch() || RiderCount() > 2)
            return game.Winner() == 0 ? _("It is a draw.")
                                      : wxString::Format(game.IsMatch() ? _("%s wins the match!")
                                                                        : _("%s is the last one riding!"),
                                                         NameOf(static_cast<std::size_t>(game.Winner() - 1)));
        return DuelEnding();
    }

    wxString DuelEnding() const
    {
        const auto& game = As<TronGame>();
        const std::optional<Hit> hit = game.Riders()[game.Winner() == 1 ? 1 : 0].hit;
        if (game.Winner() == 0)
            return hit == Hit::HeadOn ? _("A head-on crash: it is a draw.")
                   : hit              ? _("Both crashed at once: it is a draw.")
                                      : _("Nobody is gaining ground: it is a draw.");
        const auto winner = static_cast<std::size_t>(game.Winner() - 1);
        const wxString ending = hit == Hit::Wall       ? _("%s wins! %s hit a wall.")
                                : hit == Hit::LessRoom ? _("%s wins! %s had less room.")
                                : hit == Hit::OwnTrail ? _("%s wins! %s hit their own trail.")
                                                       : _("%s wins! %s hit the winner's trail.");
        return wxString::Format(ending, NameOf(winner), NameOf(1 - winner));
    }

    wxString Story() const override
    {
        wxString tally = _("Rounds won");
        for (std::size_t rider = 0; rider < RiderCount(); ++rider)
            tally += wxString::Format("\n%s: %d", NameOf(rider), WinsOf(rider));
        if (const auto opponent = Opponent(); opponent && GetController().MovesOn())
            tally += "\n\n" + (*opponent == Pilot::Champion
                                   ? _("You are at the top of the ladder.")
                                   : wxString::Format(_("Next: %s"), Worded(HabitOf(static_cast<Pilot>(
                                                                         static_cast<int>(*opponent) + 1)))));
        return tally;
    }

    wxString PlayHint() const override
    {
        const auto& game = As<TronGame>();
        if (game.GetRound().GetRooms())
            return _("Walled apart: whoever has the most room for two seconds wins the round.");
        if (HasBoost() && !game.HaveAllHumansCrashed() &&
            GetController().Clock().GetPhase() == Phase::Playing && game.LevelNumber() == 1)
            return _("Ride beside a trail to charge your boost.");
        return game.HaveAllHumansCrashed() ? _("The computers ride out the round, faster.") : wxString();
    }

    void ShowGame() override
    {
        m_lineup.Follow();
        const double speed = As<TronGame>().HaveAllHumansCrashed() && !GetGame().IsOver() ? kHurriedSpeed : 1;
        if (GetController().IsPlayed() && GetController().Clock().Speed() != speed)
            GetController().SetSpeed(speed);
    }

    void ShowNewGame() override { m_lineup.TakeNewGame(); }

    std::vector<Figure> Figures() const override
    {
        std::vector<Figure> figures;
        figures.reserve(RiderCount());
        for (std::size_t rider = 0; rider < RiderCount(); ++rider)
            figures.push_back({.title = NameOf(rider),
                               .value = NumberText(WinsOf(rider)),
                               .tint = GetPalette()[kTrailColors.at(rider)]});
        const auto& game = Field().ShownGame().As<TronGame>();
        if (game.IsMatch())
            figures.insert(figures.begin() + std::ssize(figures) / 2,
                           {wxString::Format(_("First to %d"), RoundsToWin(game.GetSetup().options)),
                            wxString::Format(_("Round %d"), game.LevelNumber())});
        if (const std::vector<int> humans = game.Humans(); HasBoost() && humans.size() == 1)
            figures.push_back(
                {.title = _("Boost"),
                 .value = PercentText(100 *
                                      game.Riders()[static_cast<std::size_t>(humans.front())].boost.Charge() /
                                      Boost::kFull),
                 .tint = HighlightColor()});
        return figures;
    }

    void DrawOverlay(Canvas& canvas) const
    {
        const Scene scene = Field().CurrentScene();
        if (scene.isWaiting)
            NameRiders(canvas, scene);
        else if (const auto& game = scene.game.As<TronGame>();
                 game.IsMatch() && game.GetRound().IsOver() && !(game.IsOver() && GetController().IsPlayed()))
            DrawMatchBoard(canvas, scene, m_lineup.ShownNames());
    }

    /// During the countdown, a person's rider bears the count.
    void NameRiders(Canvas& canvas, const Scene& scene) const
    {
        const auto& game = As<TronGame>();
        for (int player = 0; player < game.Players(); ++player)
        {
            const auto rider = static_cast<std::size_t>(player);
            const wxString keys =
                game.IsHuman(player) && !GetController().IsSolo() ? ": " + SteeringText(player) : wxString();
            Type().painter.PointOut(canvas, scene, player, NameOf(rider) + keys);
        }
    }

    const wxString& NameOf(std::size_t rider) const { return m_lineup.ShownNames().at(rider); }
    int WinsOf(std::size_t rider) const { return m_lineup.WinsOf(rider); }

    Lineup m_lineup{GetController(), Context()};
};

}

const FormType& TronFormType()
{
    static const TronPainter painter;
    static const FormType type{.game = TronType(),
                               .painter = painter,
                               .colors = {kRiderOneColor, kRiderTwoColor, kRiderThreeColor, kRiderFourColor,
                                          kFloorColor, kWallColor},
                               .open = OpenForm<TronForm>,
                               .actions = FurtherKeys(),
                               .react = React,
                               .ways = {{Phrase("Classic"), {{"rules", "classic"}, {"match", "1"}}},
                                        {Phrase("Arcade"), {{"rules", "arcade"}}}}};
    return type;
}
}
