#include "forms/games/echo/echo_form.h"

#include "forms/game_form/game_form.h"
#include "forms/games/echo/click_walk.h"
#include "forms/games/echo/echo_painter.h"
#include "forms/games/echo/hint_giver.h"
#include "forms/games/echo/timeline_view.h"
#include "forms/input/key_events.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/plain_panel.h"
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

enum
{
    kHintId = CommandId::kFirstOwn,
    kUndoId,
    kRedoId
};

/// A button under the timeline, and the key that does the same.
struct Act
{
    std::string setting;
    Phrase title;
    std::function<void()> run;
    std::function<bool()> isPossible = [] { return true; };
    wxButton* button = nullptr;
};

class EchoForm : public GameForm
{
public:
    explicit EchoForm(AppContext& context)
        : GameForm(context, EchoFormType(), EchoStyle()),
          m_timeline(new TimelineView(Panel(), GetPalette(), GetController())), m_buttons(NewButtons())
    {
        SetBottomPanel(m_timeline);
        SetBottomPanel(m_buttons);
        AddButton(kHintId, _("Hint"));
        Field().SetOverlay(
            [this](Canvas& canvas) { m_hints.Draw(canvas, As<EchoGame>().GetScript(), GetPalette()); });
        const std::array<wxAcceleratorEntry, 2> keys{
            {{wxACCEL_CTRL, 'Z', kUndoId}, {wxACCEL_CTRL, 'Y', kRedoId}}};
        SetAcceleratorTable({keys.size(), keys.data()});
        Bind(
            wxEVT_MENU,
            [this](wxCommandEvent& event) {
                GetController().Give(event.GetId() == kUndoId ? kUndo() : kRedo());
            },
            kUndoId, kRedoId);
        Bind(
            wxEVT_MENU, [this](wxCommandEvent&) { GiveHint(); }, kHintId);
        Bind(wxEVT_MENU, &EchoForm::OnDemo, this, CommandId::kDemo);
        Field().Bind(wxEVT_KEY_DOWN, &EchoForm::OnKeyDown, this);
    }

private:
    wxWindow* NewButtons()
    {
        using Tool = TimelineView::Tool;
        const auto give = [this](const Action& action) {
            return [this, action] { GetController().Give(action); };
        };
        const auto tool = [this](const char* setting, Phrase title, Tool which) {
            return Act{setting, title, [this, which] { m_timeline->Use(which); },
                       [this, which] { return m_timeline->CanUse(which); }};
        };
        m_acts = {{"wait", Phrase("Wait"), give(kWait())},
                  {"rewind", Phrase("Rewind"), give(kRewind())},
                  {"undo", Phrase("Undo"), give(kUndo()), [this] { return As<EchoGame>().CanUndo(); }},
                  {"redo", Phrase("Redo"), give(kRedo()), [this] { return As<EchoGame>().CanRedo(); }},
                  tool("add_wait", Phrase("Add Wait"), Tool::AddWait),
                  tool("drop_move", Phrase("Drop Move"), Tool::Drop),
                  tool("record", Phrase("Record Again"), Tool::Record)};
        auto* panel = new PlainPanel(Panel());
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->AddStretchSpacer();
        for (Act& act : m_acts)
        {
            act.button = new wxButton(panel, wxID_ANY, Worded(act.title), wxDefaultPosition, wxDefaultSize,
                                      wxBU_EXACTFIT);
            act.button->SetName(ToWx(act.title.English()));
            act.button->Bind(wxEVT_BUTTON, [this, run = act.run](wxCommandEvent&) {
                Field().SetFocus();
                run();
            });
            row->AddSpacer(act.setting == "add_wait" ? FromDIP(24) : 0);
            row->Add(act.button, wxSizerFlags().Border(wxALL, FromDIP(3)));
        }
        row->AddStretchSpacer();
        panel->SetSizer(row);
        return panel;
    }

    /// The keys that are no commands of the game's.
    void OnKeyDown(wxKeyEvent& event)
    {
        const KeyBinding* binding = event.HasModifiers() ? nullptr : Keys().Find(KeyOf(event), EchoType());
        if (binding == nullptr || binding->command || binding->game == nullptr)
            event.Skip();
        else if (const auto act = std::ranges::find(m_acts, binding->setting, &Act::setting);
                 act != m_acts.end())
            act->run();
        else if (binding->setting == "hint")
            GiveHint();
        else if (binding->setting == "next_line")
            m_timeline->PickNextLine();
        else
            m_timeline->JumpBy(binding->setting == "turn_back" ? -1 : 1);
    }

    void OnDemo(wxCommandEvent& event)
    {
        const ClockHold hold(GetController());
        event.Skip(GetGame().GetSetup().round ||
                   Confirm(this, _("The demo shows the whole solution of this room. A hint gives less away."),
                           _("&Watch It"), _("&Keep Playing")));
        Field().SetFocus();
    }

    /// A contest's round has none, as it has no demo.
    bool OffersHints() const { return GetController().IsPlayed() && !GetGame().GetSetup().round; }

    void GiveHint()
    {
        if (!OffersHints())
            return;
        const ClockHold hold(GetController());
        m_hints.GiveNext(*this);
        m_isHintFresh = true;
        Field().SetFocus();
    }

    wxString Goal() const override
    {
        const std::string headline = HeadlineOf(GetGame().CurrentLevel());
        return headline.empty() ? _("Reach the green exit.") : TranslatedIfOurs(headline);
    }

    wxString PlayHint() const override
    {
        const auto& game = As<EchoGame>();
        if (const std::optional<Refusal>& refusal = game.GetRefusal(); refusal && !m_isHintFresh)
            return RefusalText(game, *refusal);
        if (!game.GetScript().IsOnLastLine() && !m_isHintFresh)
            return wxString::Format(
                _("You are recording echo %zu again. Rewind when it is done, and the others come back."),
                game.GetScript().Line() + 1);
        if (m_hints.Given() > 0)
            return m_hints.Text(game.GetScript());
        if (game.TurnsLeft() == 0)
            return _("No turns are left. Rewind, or click an earlier turn on the timeline.");
        if (GetController().Clock().GetPhase() == Phase::Ready)
            return GetRecords().ShippedLevel().value_or(0) > 1
                       ? wxString()
                       : wxString::Format(_("Walk with %s or the %s, or click where you want to go."),
                                          SteeringText(0), SteeringText(1));
        return game.Now().echoes.empty() || !HeadlineOf(game.CurrentLevel()).empty()
                   ? Goal()
                   : _("Click the timeline to jump to a turn, and to change an echo there.");
    }

    wxString Controls() const override
    {
        const Room& room = As<EchoGame>().GetRoom();
        return Worded(Message(Plural("You have %s echo, and %s in each attempt.",
                                     "You have %s echoes, and %s in each attempt."),
                              room.MostEchoes(), Message(Plural("%s turn", "%s turns"), room.MostTurns())));
    }

    wxString Ending() const override
    {
        return GetController().IsPlayed() ? _("You reached the exit!") : _("That is the way out.");
    }

    wxString Story() const override
    {
        if (const std::optional<int> par = ParOf(GetGame().CurrentLevel());
            par && !GetRecords().ShippedLevel())
            return wxString::Format(_("The room's par is %s."), Worded(MovesText(*par)));
        return GetRecords().ShippedLevel() == Type().game.ShippedCount() - 1
                   ? _("The last door closes behind you, and for once nobody follows. Your echoes wave from "
                       "their plates, "
                       "and fade. You are out of the loop.")
                   : wxString();
    }

    std::vector<Figure> Figures() const override
    {
        const auto& game = As<EchoGame>();
        // A shipped room's stars tell its par.
        const std::optional<int> par =
            GetRecords().ShippedLevel() ? std::nullopt : ParOf(game.CurrentLevel());
        return {{par ? wxString::Format(_("Moves (par %d)"), *par) : _("Moves"), NumberText(game.Score())},
                {.title = _("Turns left"),
                 .value = NumberText(game.TurnsLeft()),
                 .tint = game.TurnsLeft() == 0 ? std::optional(WarningColor()) : std::nullopt},
                {_("Echoes left"), NumberText(game.EchoesLeft()), "echo/ghost_down", game.EchoesLeft(),
                 GetPalette()[kEchoColor]}};
    }

    void ShowGame() override
    {
        const auto& game = As<EchoGame>();
        const std::pair now(game.GetScript(), game.GetRefusal().has_value());
        if (std::exchange(m_shown, now) != now)
            m_isHintFresh = false;
        m_timeline->ShowGame();
        for (const Act& act : m_acts)
        {
            // The buttons name their keys.
            if (const wxString label = wxString::Format("%s (%s)", Worded(act.title), KeyName(act.setting));
                act.button->GetLabelText() != label)
            {
                act.button->SetLabelText(label);
                m_buttons->Layout();
            }
            if (act.button->HasFocus() && !act.isPossible())
                Field().SetFocus();
            act.button->Enable(act.isPossible());
        }
    }

    void ShowNewGame() override
    {
        m_walk.Stop();
        m_hints.Follow(GetGame().CurrentLevel());
        ShowButton(kHintId, OffersHints());
        m_buttons->Show(GetController().IsPlayed());
        m_timeline->ShowNewGame();
        Panel()->Layout();
    }

    std::vector<Act> m_acts;
    TimelineView* m_timeline;
    wxWindow* m_buttons;
    ClickWalk m_walk{Field(), GetController()};
    HintGiver m_hints;
    bool m_isHintFresh =
        false;  ///< Nothing has happened since it was asked for, so no other line comes before it.
    std::pair<Script, bool> m_shown;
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
                                           {"undo2", Phrase("Undo (second key)"), LetterKey('Z'), kUndo()},
                                           {"redo", Phrase("Redo"), LetterKey('Y'), kRedo()},
                                           {"hint", Phrase("Hint"), LetterKey('H')},
                                           {"turn_back", Phrase("One turn back"), LetterKey('Q')},
                                           {"turn_on", Phrase("One turn on"), LetterKey('E')},
                                           {"next_line", Phrase("Pick the next line"), LetterKey('L')},
                                           {"add_wait", Phrase("Add Wait"), LetterKey('I')},
                                           {"drop_move", Phrase("Drop Move"), LetterKey('X')},
                                           {"record", Phrase("Record Again"), LetterKey('G')}},
                               .react = React,
                               .ways = {{.label = Phrase("Random Room"), .isGenerated = true}}};
    return type;
}
}
