#include "forms/games/tron/tron_form.h"

#include "forms/drawing/pointing_out.h"
#include "forms/game_form/game_form.h"
#include "forms/games/tron/duel_dialog.h"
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

class TronForm : public GameForm
{
public:
    explicit TronForm(AppContext& context)
        : GameForm(context, TronFormType(), {.play = {.takesEarlyTurn = true}, .size = {940, 720}})
    {
        Field().SetOverlay([this](Canvas& canvas) { NameRiders(canvas); });
    }

    /// The names are asked before the first game, and a rematch keeps them.
    void AskWhoPlays()
    {
        m_givenSeed = GetController().CurrentChoice().seed;
        RunCommand(CommandId::kNewGame);
    }

private:
    wxString Goal() const override
    {
        return As<TronGame>().IsClassic() ? _("Make the other rider crash. Your own trail is harmless.")
                                          : _("Make the other rider crash. Every trail is deadly.");
    }

    wxString Controls() const override
    {
        if (GetGame().IsHuman(0) && GetGame().IsHuman(1))
            return wxString::Format("%s: %s.   %s: %s.", NameOf(0), SteeringText(0), NameOf(1),
                                    SteeringText(1));
        return GetGame().IsHuman(0) || GetGame().IsHuman(1) ? GameForm::Controls()
                                                            : _("The computer rides both.");
    }

    wxString Ending() const override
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

    wxString Counts() const override
    {
        return wxString::Format("%s  %d : %d  %s", NameOf(0), m_wins[0], m_wins[1], NameOf(1));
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
    }

    /// The running tally starts again when the riders change.
    void ShowNewGame() override
    {
        const Settings& settings = Context().GetSettings();
        m_names.clear();
        for (std::size_t rider = 0; rider < 2; ++rider)
        {
            const auto began = GetGame().Ticks() > 0 ? settings.Get(LastDuelSetting(rider)) : std::nullopt;
            m_names.push_back(began ? PlayerName(*began) : RiderName(settings, rider));
        }
        const std::array names{NameOf(0), NameOf(1)};
        if (std::exchange(m_tallied, names) != names)
            m_wins = {};
    }

    void ShowResult(ResultBox box) override
    {
        if (const int winner = As<TronGame>().Winner(); winner != 0)
        {
            const auto rider = static_cast<std::size_t>(winner - 1);
            ++m_wins.at(rider);
            GetController().Update();
            box.details = Counts();
            // Against the computer, a rider who has not been named is the player of all the other games.
            box.remembersName = !GetGame().IsHuman(2 - winner);
            if (!box.remembersName || m_names.at(rider).Key() != DefaultRiderName(rider).Key() ||
                !LastNamedPlayer(Context().GetDatabase(), Context().GetSettings()))
                box.name = m_names.at(rider);
        }
        GameForm::ShowResult(std::move(box));
    }

    std::vector<Figure> Figures() const override
    {
        return {{.title = NameOf(0), .value = NumberText(m_wins[0]), .tint = GetPalette()[kRiderOneColor]},
                {.title = NameOf(1), .value = NumberText(m_wins[1]), .tint = GetPalette()[kRiderTwoColor]}};
    }

    void NameRiders(Canvas& canvas) const
    {
        if (!Field().CurrentScene().isWaiting)
            return;
        const auto& game = As<TronGame>();
        const CellScale scale(game.Board().GetSize());
        for (int player = 0; player < 2; ++player)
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
        if (const Pilot pilot = As<TronGame>().Riders().at(rider).pilot; pilot != Pilot::Person)
            return wxString::Format(
                _("Computer (%s)"),
                Translated(PilotOption(rider).values.at(static_cast<std::size_t>(pilot)).title));
        if (!GetController().IsPlayed())
            return wxString::Format(_("Rider %zu"), rider + 1);
        return ToWx(m_names.at(rider).Text());
    }

    std::optional<Seed> m_givenSeed;
    std::vector<PlayerName> m_names;
    std::array<wxString, 2> m_tallied;
    std::array<int, 2> m_wins{};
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
                               .colors = {kRiderOneColor, kRiderTwoColor, kFloorColor, kWallColor},
                               .open = OpenTron,
                               .react = React};
    return type;
}
}
