// The frame that every game builds on.
#pragma once

#include "forms/bars/scoreboard.h"
#include "forms/game_form/form_type.h"
#include "forms/game_form/frame_timer.h"
#include "forms/game_form/game_field.h"
#include "forms/game_form/game_menus.h"
#include "forms/game_form/option_commands.h"
#include "forms/game_form/reactions.h"
#include "forms/game_form/score_link.h"
#include "forms/input/keyboard.h"
#include "forms/input/pad_control.h"
#include "forms/input/pointer_steering.h"
#include "forms/widgets/app_context.h"
#include "forms/widgets/wx_text.h"

#include <wx/frame.h>

class CaptionBar;
class GameStatusBar;
class ReplayBar;

/// How a game takes to the shared form.
struct FormStyle
{
    PlayStyle play;
    bool repeatsKeys = true;      ///< A held key steers on every tick.
    bool followsPointer = false;  ///< So does a held mouse button.
    wxSize size{920, 680};
};

/// It shows what its controller says, and passes input on. A game's form overrides the texts, and whatever
/// else it does differently.
class GameForm : public wxFrame, protected Controller::Host
{
public:
    GameForm(AppContext& context, const FormType& type, const FormStyle& style);

    /// Builds the menus, starts the game and shows the form.
    void Open(const Launch& launch);

    /// Does what the menu command with that id does.
    void RunCommand(int id);

    const FormType& Type() const { return m_type; }
    Controller& GetController() { return m_controller; }
    const Controller& GetController() const { return m_controller; }
    FrameTimer& Frames() { return m_frames; }
    GameField& Field() const { return *m_field; }
    const wxMenu& ContextMenu() const { return m_pause.ContextMenu(); }

protected:
    /// What to do, shown before play.
    virtual wxString Goal() const = 0;
    virtual wxString Controls() const;

    /// Why the game ended.
    virtual wxString Ending() const = 0;

    /// The score and the game's own counts, for the status bar.
    virtual wxString Counts() const = 0;

    /// The game's own figures on the scoreboard. The level, the time and the record follow them.
    virtual std::vector<Figure> Figures() const;
    /// The line under the scoreboard.
    virtual wxString PlayHint() const;
    /// The line about what Enter does after the end.
    virtual wxString PlayAgainHint() const { return _("Press Enter to play again."); }

    virtual wxMenuBar* NewMenuBar() { return NewStandardMenuBar(m_type); }
    virtual std::optional<Launch> AskLaunch();

    /// For the form's own controls: called when another game has been loaded, and after every change.
    virtual void ShowNewGame() {}
    virtual void ShowGame() {}

    /// The end of a game that the player played. A form may add to the box, or show something else.
    virtual void ShowResult(ResultBox box) { m_scores.Conclude(std::move(box)); }

    AppContext& Context() const { return m_context; }
    Palette& GetPalette() { return m_palette; }
    const Palette& GetPalette() const { return m_palette; }
    const KeyMap& Keys() const { return m_context.Keys(); }
    wxString SteeringText(int player) const { return Worded(Keys().SteeringText(player)); }
    wxString KeyName(std::string_view setting) const { return Worded(Keys().NameOf(setting)); }
    /// The level's first comment, for a game that takes that as a hint.
    wxString LevelHintOr(const wxString& otherwise) const;
    const Records& GetRecords() const { return m_records; }
    bool IsEditingColor() const { return m_sideBar.IsEditingColor(); }
    const Game& GetGame() const { return m_controller.GetGame(); }

    template <class Rules>
    const Rules& As() const
    {
        return m_controller.GetGame().As<Rules>();
    }

    /// The parent of the form's own controls, which go beside the field or under it.
    wxWindow* Panel() const { return m_field->GetParent(); }
    void SetSidePanel(wxWindow* panel) { m_sideBar.SetPanel(panel); }
    void SetBottomPanel(wxWindow* panel);

private:
    void OnLoaded() final;
    void OnChanged(const Events& events) final;
    void OnGameOver() final;
    bool ConfirmLoss(Loss loss) final;
    void Await(const std::function<void()>& work) override;
    void KeepWithRetry(const std::function<void()>& keep) final;

    bool TryBefore(wxEvent& event) override;
    void OnNewGame(wxCommandEvent& event);
    void OnOpenLevel(wxCommandEvent& event);
    void OnClose(wxCloseEvent& event);

    void BindEvents();
    void OpenFile(const std::filesystem::path& file);
    wxString Headline() const;
    wxString Hint() const;
    Milliseconds ShownTime() const;
    std::vector<Figure> AllFigures() const;
    void ShowTexts();

    AppContext& m_context;
    const FormType& m_type;
    FormStyle m_style;
    Palette m_palette;
    Controller m_controller;
    GameField* m_field;
    FrameTimer m_frames;
    CaptionBar* m_caption;
    ReplayBar* m_replayBar;
    GameStatusBar* m_statusBar;
    SideBar m_sideBar;
    PauseControl m_pause;
    Keyboard m_keyboard;
    PadControl m_pads;
    PointerSteering m_pointer;
    Records m_records;
    Reactions m_reactions;
    OptionCommands m_options;
    ScoreLink m_scores;
    wxString m_code;
    int m_shownLevel = 1;  ///< During an interlude, the one before the game's.
    std::chrono::steady_clock::time_point m_textsDue;
};

/// The `open` of a FormType.
template <class Form>
wxWindow* OpenForm(AppContext& context, const Launch& launch)
{
    auto* form = new Form(context);
    form->Open(launch);
    return form;
}
