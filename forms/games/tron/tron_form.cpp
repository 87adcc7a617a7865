#include "forms/games/tron/tron_form.h"

#include "forms/drawing/pointing_out.h"
#include "forms/game_form/game_form.h"
#include "forms/games/tron/duel_dialog.h"
#include "forms/games/tron/match_board.h"
#include "forms/games/tron/tron_effects.h"
#include "forms/games/tron/tron_painter.h"
#include "games/tron/tron_game.h"
#include "games/tron/tron_type.h"

namespace tron
{
namespace
{
std::string LastDuelSetting(std::size_t rider)
{
    return "tron.last_duel.name" + std::to_string(rider + 1);
}

constexpr double kHurriedSpeed = 4;

/// The keys of riders three and four. The first two have the sets that all games share.
std::vector<KeyBinding> FurtherKeys()
{
    using enum Direction;
    return {{"up3", "Up (rider 3)", LetterKey('I'), Steer{Up, 2}},
            {"left3", "Left (rider 3)", LetterKey('J'), Steer{Left, 2}},
            {"down3", "Down (rider 3)", LetterKey('K'), Steer{Down, 2}},
            {"right3", "Right (rider 3)", LetterKey('L'), Steer{Right, 2}},
            {"up4", "Up (rider 4)", LetterKey('T'), Steer{Up, 3}},
            {"left4", "Left (rider 4)", LetterKey('F'), Steer{Left, 3}},
            {"down4", "Down (rider 4)", LetterKey('G'), Steer{Down, 3}},
            {"right4", "Right (rider 4)", LetterKey('H'), Steer{Right, 3}}};
}

class TronForm : public GameForm
{
public:
    explicit TronForm(AppContext& context)
        : GameForm(context, TronFormType(), {.play = {.takesEarlyTurn = true}, .size = {940, 720}})
    {
        Field().SetOverlay([this](Canvas& canvas) { DrawOverlay(canvas); });
    }

    /// The names are asked before the first game, and a rematch keeps them.
    void AskWhoPlays()
    {
        m_givenSeed = GetController().CurrentChoice().seed;
        RunCommand(CommandId::kNewGame);
    }

private:
    std::size_t RiderCount() const { return As<TronGame>().Riders().size(); }

    wxString Goal() const override
    {
        const auto& game = As<TronGame>();
        const wxString aim =
            RiderCount() == 2 ? _("Make the other rider crash.") : _("Be the last one riding.");
        return aim + " " +
               (game.IsClassic() ? _("Your own trail is harmless.") : _("Every trail is deadly.")) +
               (game.IsMatch()
                    ? " " + wxString::Format(_("First to %d."), RoundsToWin(game.GetSetup().options))
                    : wxString());
    }

    wxString Controls() const override
    {
        const std::vector<int> humans = GetGame().Humans();
        if (humans.size() < 2)
            return humans.empty() ? _("The computer steers every rider.") : GameForm::Controls();
        wxString text;
        for (const int player : humans)
            text += wxString::Format("%s: %s.   ", NameOf(static_cast<std::size_t>(player)),
                                     SteeringText(player));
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
        const wxString what = hit == Hit::Wall       ? _("a wall")
                              : hit == Hit::OwnTrail ? _("their own trail")
                                                     : _("the winner's trail");
        return wxString::Format(_("%s wins! %s hit %s."), NameOf(winner), NameOf(1 - winner), what);
    }

    /// The rounds won in this match; or, of single rounds, those since the riders last changed.
    int WinsOf(std::size_t rider) const
    {
        return As<TronGame>().IsMatch() ? As<TronGame>().WinsOf(rider) : m_wins.at(rider);
    }

    wxString Counts() const override
    {
        if (RiderCount() == 2)
            return wxString::Format("%s  %d : %d  %s", NameOf(0), WinsOf(0), WinsOf(1), NameOf(1));
        wxString text;
        for (std::size_t rider = 0; rider < RiderCount(); ++rider)
            text += wxString::Format("%s%d", rider == 0 ? "" : " : ", WinsOf(rider));
        return text;
    }

    wxString PlayAgainHint() const override { return _("Press Enter for a rematch."); }

    std::optional<Launch> AskLaunch() override
    {
        std::optional<Choice> choice =
            DuelDialog(this, Context(), Type(), GetController().CurrentChoice(), GetPalette(), Keys()).Ask();
        if (const auto given = std::exchange(m_givenSeed, std::nullopt); choice && !choice->seed)
            choice->seed = given;
        return choice;
    }

    /// A duel keeps the names that it began with, even when it is continued another day.
    void ShowGame() override
    {
        if (GetController().IsPlayed() && GetGame().Ticks() > 0)
            for (std::size_t rider = 0; rider < m_names.size(); ++rider)
                Context().GetSettings().Set(LastDuelSetting(rider), m_names[rider].Text());
        // When only computers still ride, nobody should have to wait for them.
        const auto isRiding = [&](int player) {
            return !As<TronGame>().Riders().at(static_cast<std::size_t>(player)).hit;
        };
        const std::vector<int> humans = GetGame().Humans();
        const double speed =
            humans.empty() || GetGame().IsOver() || std::ranges::any_of(humans, isRiding) ? 1 : kHurriedSpeed;
        if (GetController().IsPlayed() && GetController().Clock().Speed() != speed)
            GetController().SetSpeed(speed);
    }

    /// The running tally starts again when the riders change.
    void ShowNewGame() override
    {
        const Settings& settings = Context().GetSettings();
        m_names.clear();
        for (std::size_t rider = 0; rider < RiderCount(); ++rider)
        {
            const auto began = GetGame().Ticks() > 0 ? settings.Get(LastDuelSetting(rider)) : std::nullopt;
            m_names.push_back(began ? PlayerName(*began) : RiderName(settings, rider));
        }
        if (std::exchange(m_tallied, Names()) != Names())
            m_wins = {};
    }

    void ShowResult(ResultBox box) override
    {
        const auto& game = As<TronGame>();
        if (game.Winner() != 0 && !game.IsMatch())
            ++m_wins.at(static_cast<std::size_t>(game.Winner() - 1));
        GetController().Update();
        box.details = Counts();
        if (RiderCount() > 2)
        {
            box.details.clear();
            for (std::size_t rider = 0; rider < RiderCount(); ++rider)
                box.details +=
                    wxString::Format("%s%s: %d", rider == 0 ? "" : "    ", NameOf(rider), WinsOf(rider));
        }
        if (const std::optional<Result> result = game.Earned())
        {
            const auto rider = static_cast<std::size_t>(result->player);
            // Against the computer, a rider who has not been named is the player of all the other games.
            box.remembersName = game.Humans().size() == 1;
            if (!box.remembersName || m_names.at(rider).Key() != DefaultRiderName(rider).Key() ||
                !LastNamedPlayer(Context().GetDatabase(), Context().GetSettings()))
                box.name = m_names.at(rider);
            for (const int player : game.Humans())
                box.otherNames.emplace(player, m_names.at(static_cast<std::size_t>(player)));
        }
        GameForm::ShowResult(std::move(box));
    }

    std::vector<Figure> Figures() const override
    {
        std::vector<Figure> figures;
        figures.reserve(RiderCount());
        for (std::size_t rider = 0; rider < RiderCount(); ++rider)
            figures.push_back({.title = NameOf(rider),
                               .value = NumberText(WinsOf(rider)),
                               .tint = GetPalette()[kTrailColors.at(rider)]});
        return figures;
    }

    std::vector<wxString> Names() const
    {
        std::vector<wxString> names;
        names.reserve(RiderCount());
        for (std::size_t rider = 0; rider < RiderCount(); ++rider)
            names.push_back(NameOf(rider));
        return names;
    }

    void DrawOverlay(Canvas& canvas) const
    {
        const Scene scene = Field().CurrentScene();
        if (scene.isWaiting)
            NameRiders(canvas);
        else if (const auto& game = scene.As<TronGame>(); game.IsMatch() && game.GetRound().IsOver())
            DrawMatchBoard(canvas, scene, Names());
    }

    void NameRiders(Canvas& canvas) const
    {
        const auto& game = As<TronGame>();
        const CellScale scale(game.Board().GetSize());
        for (int player = 0; player < game.Players(); ++player)
        {
            const auto rider = static_cast<std::size_t>(player);
            const wxString keys = game.IsHuman(player) ? ": " + SteeringText(player) : wxString();
            const Point place = scale.Centre(game.Riders()[rider].At());
            const wxColour& color = GetPalette()[kTrailColors.at(rider)];
            DrawRing(canvas, place, scale.Side() * 0.9, color);
            LabelBeside(
                canvas, NameOf(rider) + keys, place, game.Board().GetSize(),
                [&](Cell cell) { return game.Board()[cell] != '.'; }, color);
        }
    }

    wxString NameOf(std::size_t rider) const
    {
        if (const Pilot pilot = As<TronGame>().PilotOf(rider); pilot != Pilot::Person)
            return RiderCount() > 2
                       ? wxString::Format(_("Computer %zu"), rider + 1)
                       : wxString::Format(
                             _("Computer (%s)"),
                             Translated(PilotOption(rider).values.at(static_cast<std::size_t>(pilot)).title));
        if (!GetController().IsPlayed())
            return wxString::Format(_("Rider %zu"), rider + 1);
        return ToWx(m_names.at(rider).Text());
    }

    std::optional<Seed> m_givenSeed;
    std::vector<PlayerName> m_names;
    std::vector<wxString> m_tallied;
    std::array<int, kMostPlayers> m_wins{};
};

wxWindow* OpenTron(AppContext& context, const Launch& launch)
{
    auto* form = new TronForm(context);
    form->Open(launch);
    if (form->GetController().GetMode() == Mode::Live && form->GetController().GetPhase() == Phase::Ready &&
        !form->GetController().CurrentChoice().daily)
        form->CallAfter([form] { form->AskWhoPlays(); });
    return form;
}
}

const FormType& TronFormType()
{
    static const TronPainter painter;
    static const FormType type{.game = TronType(),
                               .painter = painter,
                               .colors = {kRiderOneColor, kRiderTwoColor, kRiderThreeColor, kRiderFourColor,
                                          kFloorColor, kWallColor},
                               .open = OpenTron,
                               .actions = FurtherKeys(),
                               .react = React};
    return type;
}
}
