#include "forms/games/tron/tron_form.h"

#include "forms/drawing/pointing_out.h"
#include "forms/game_form/game_form.h"
#include "forms/games/tron/duel_dialog.h"
#include "forms/games/tron/lineup.h"
#include "forms/games/tron/tron_painter.h"
#include "games/tron/tron_game.h"
#include "games/tron/tron_type.h"

namespace tron
{
namespace
{
/// When only computers still ride, nobody should have to wait for them.
constexpr double kHurriedSpeed = 4;

/// The keys of riders three and four. The first two have the sets that all games share.
std::vector<KeyBinding> FurtherKeys()
{
    using enum Direction;
    return {{"up3", Phrase("Up (rider 3)"), LetterKey('I'), Steer{Up, 2}},
            {"left3", Phrase("Left (rider 3)"), LetterKey('J'), Steer{Left, 2}},
            {"down3", Phrase("Down (rider 3)"), LetterKey('K'), Steer{Down, 2}},
            {"right3", Phrase("Right (rider 3)"), LetterKey('L'), Steer{Right, 2}},
            {"up4", Phrase("Up (rider 4)"), LetterKey('T'), Steer{Up, 3}},
            {"left4", Phrase("Left (rider 4)"), LetterKey('F'), Steer{Left, 3}},
            {"down4", Phrase("Down (rider 4)"), LetterKey('G'), Steer{Down, 3}},
            {"right4", Phrase("Right (rider 4)"), LetterKey('H'), Steer{Right, 3}}};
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
        const wxString ending = hit == Hit::Wall       ? _("%s wins! %s hit a wall.")
                                : hit == Hit::OwnTrail ? _("%s wins! %s hit their own trail.")
                                                       : _("%s wins! %s hit the winner's trail.");
        return wxString::Format(ending, NameOf(winner), NameOf(1 - winner));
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

    wxString PlayHint() const override
    {
        return As<TronGame>().HaveAllHumansCrashed() ? _("The computers ride out the round, faster.")
                                                     : GameForm::PlayHint();
    }

    wxString PlayAgainHint() const override { return _("Press Enter for a rematch."); }

    std::optional<Launch> AskLaunch() override
    {
        std::optional<Choice> choice =
            DuelDialog(this, Context(), Type(), GetController().CurrentChoice(), GetPalette()).Ask();
        if (const auto given = std::exchange(m_givenSeed, std::nullopt); choice && !choice->seed)
            choice->seed = given;
        return choice;
    }

    void ShowGame() override
    {
        m_lineup.RememberNames();
        const double speed = As<TronGame>().HaveAllHumansCrashed() && !GetGame().IsOver() ? kHurriedSpeed : 1;
        if (GetController().IsPlayed() && GetController().Clock().Speed() != speed)
            GetController().SetSpeed(speed);
    }

    void ShowNewGame() override
    {
        m_lineup.TakeNewGame();
        m_hasShownResult = false;
    }

    void ShowResult(ResultBox box) override
    {
        m_lineup.CountResult();
        m_hasShownResult = true;
        GetController().Update();
        box.details = RiderCount() == 2 ? Counts() : wxString();
        for (std::size_t rider = 0; rider < RiderCount() && RiderCount() > 2; ++rider)
            box.details +=
                wxString::Format("%s%s: %d", rider == 0 ? "" : "    ", NameOf(rider), WinsOf(rider));
        m_lineup.NameWinners(box,
                             LastNamedPlayer(Context().GetDatabase(), Context().GetSettings()).has_value());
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

    void DrawOverlay(Canvas& canvas) const
    {
        const Scene scene = Field().CurrentScene();
        if (scene.isWaiting)
            NameRiders(canvas);
        else if (const auto& game = scene.game.As<TronGame>();
                 game.IsMatch() && game.GetRound().IsOver() && !m_hasShownResult)
            DrawMatchBoard(canvas, scene, m_lineup.Names());
    }

    void NameRiders(Canvas& canvas) const
    {
        const auto& game = As<TronGame>();
        const CellScale scale(game.Board().GetSize());
        for (int player = 0; player < game.Players(); ++player)
        {
            const auto rider = static_cast<std::size_t>(player);
            const wxString keys = game.IsHuman(player) ? ": " + SteeringText(player) : wxString();
            const Point place = PlaceOf(game.Riders()[rider], scale, Field().CurrentScene());
            const wxColour& color = GetPalette()[kTrailColors.at(rider)];
            DrawRing(canvas, place, scale.Side() * 0.9, color);
            LabelBeside(
                canvas, NameOf(rider) + keys, place, game.Board().GetSize(),
                [&](Cell cell) { return game.Board()[cell] != '.'; }, color);
        }
    }

    const wxString& NameOf(std::size_t rider) const { return m_lineup.Names().at(rider); }
    int WinsOf(std::size_t rider) const { return m_lineup.WinsOf(rider); }

    std::optional<Seed> m_givenSeed;
    bool m_hasShownResult = false;  ///< Its box tells the score, and would lie across the match board.
    Lineup m_lineup{GetController(), Context().GetSettings()};
};

wxWindow* OpenTron(AppContext& context, const Launch& launch)
{
    auto* form = new TronForm(context);
    form->Open(launch);
    if (form->GetController().GetMode() == Mode::Live &&
        form->GetController().Clock().GetPhase() == Phase::Ready &&
        !form->GetController().CurrentChoice().IsFixed())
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
