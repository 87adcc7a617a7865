#include "forms/games/echo/echo_form.h"

#include "forms/game_form/game_form.h"
#include "forms/games/echo/echo_painter.h"
#include "forms/games/echo/timeline_view.h"
#include "forms/widgets/plain_panel.h"
#include "games/echo/echo_game.h"
#include "games/echo/echo_type.h"

#include <wx/button.h>
#include <wx/panel.h>
#include <wx/sizer.h>

namespace echo
{
namespace
{
FormStyle EchoStyle()
{
    return {.play = {.takesTurns = true, .restart = kRestart()}, .repeatsKeys = false};
}

class EchoForm : public GameForm
{
public:
    explicit EchoForm(AppContext& context)
        : GameForm(context, EchoFormType(), EchoStyle()), m_timeline(new TimelineView(Panel(), GetPalette())),
          m_actions(NewActionButtons())
    {
        SetBottomPanel(m_timeline);
        SetBottomPanel(m_actions);
        wxAcceleratorEntry undo(wxACCEL_CTRL, 'Z', CommandId::kFirstOwn);
        SetAcceleratorTable({1, &undo});
        Bind(
            wxEVT_MENU, [this](wxCommandEvent&) { GetController().Give(kUndo()); }, CommandId::kFirstOwn);
    }

private:
    wxWindow* NewActionButtons()
    {
        auto* panel = new PlainPanel(Panel());
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->AddStretchSpacer();
        for (const auto& [title, action] : {std::pair(Phrase("Wait"), kWait()),
                                            {Phrase("Rewind"), kRewind()},
                                            {Phrase("Undo"), kUndo()},
                                            {Phrase("Restart"), kRestart()}})
        {
            auto* button =
                new wxButton(panel, wxID_ANY, Worded(title), wxDefaultPosition, FromDIP(wxSize(170, -1)));
            button->SetName(ToWx(title.English()));
            m_buttons.emplace_back(button, action.verb);
            button->Bind(wxEVT_BUTTON, [this, command = action](wxCommandEvent&) {
                Field().SetFocus();
                GetController().Give(command);
            });
            row->Add(button, wxSizerFlags().Border());
        }
        row->AddStretchSpacer();
        panel->SetSizer(row);
        return panel;
    }

    wxString Goal() const override
    {
        return LevelHintOr(_("Reach the green exit. Your echoes can hold the doors."));
    }

    wxString PlayHint() const override
    {
        const auto& game = As<EchoGame>();
        if (game.TurnsLeft() == 0)
            return game.EchoesLeft() > 0 ? _("No turns are left. Rewind, or undo.")
                                         : _("No turns and no echoes are left. Undo, or restart with F5.");
        if (game.BlockedMove() == Move::Rewind)
            return game.EchoesLeft() > 0 ? _("Move first: an echo needs something to repeat.")
                                         : _("No echoes are left. Undo, or restart with F5.");
        if (game.EchoesLeft() == 0 && game.Score() > ParOf(game.CurrentLevel()).value_or(0))
            return _("No echoes are left. If you are stuck, undo or restart.");
        if (game.IsBlockedForNow())
            return _("Blocked. Your echoes move first, so you may have to wait a turn.");
        return GetController().Clock().GetPhase() == Phase::Ready ? wxString() : Goal();
    }

    wxString Controls() const override
    {
        return wxString::Format(_("Walk with %s or the %s, or click beside the robot."), SteeringText(0),
                                SteeringText(1));
    }

    wxString Ending() const override { return _("You reached the exit!"); }

    wxString Story() const override
    {
        return GetRecords().ShippedLevel() == Type().game.ShippedCount() - 1
                   ? _("The last door closes behind you, and for once nobody follows. Your echoes wave from "
                       "their plates, "
                       "and fade. You are out of the loop.")
                   : wxString();
    }

    std::vector<Figure> Figures() const override
    {
        const auto& game = As<EchoGame>();
        return {{_("Moves"), NumberText(game.Score())},
                {.title = _("Turns left"),
                 .value = NumberText(game.TurnsLeft()),
                 .tint = game.TurnsLeft() == 0 ? std::optional(WarningColor()) : std::nullopt},
                {_("Echoes left"), NumberText(game.EchoesLeft()), "echo/ghost_down", game.EchoesLeft(),
                 GetPalette()[kEchoColor]}};
    }

    /// The buttons name their keys.
    void ShowGame() override
    {
        for (const auto& [button, setting] : m_buttons)
            UpdateLabel(*button, wxString::Format("%s (%s)", wxGetTranslation(button->GetName()),
                                                  setting == kRestart().verb ? "F5" : KeyName(setting)));
        m_timeline->ShowMoment(As<EchoGame>().Now());
    }

    void ShowNewGame() override
    {
        m_actions->Show(GetController().IsPlayed());
        m_timeline->SetRoom(As<EchoGame>().GetRoom());
        Panel()->Layout();
    }

    std::vector<std::pair<wxButton*, std::string_view>> m_buttons;  ///< Each with the setting of its key.
    TimelineView* m_timeline;
    wxWindow* m_actions;
};
}

const FormType& EchoFormType()
{
    static const EchoPainter painter;
    static const FormType type{.game = EchoType(),
                               .painter = painter,
                               .colors = {kFloorColor, kWallColor, kRobotColor, kEchoColor},
                               .open = OpenForm<EchoForm>,
                               .actions = {{"wait", Phrase("Wait"), SpaceKey(), kWait()},
                                           {"rewind", Phrase("Rewind"), LetterKey('R'), kRewind()},
                                           {"undo", Phrase("Undo"), LetterKey('U'), kUndo()},
                                           {"undo2", Phrase("Undo (second key)"), LetterKey('Z'), kUndo()}},
                               .react = React};
    return type;
}
}
