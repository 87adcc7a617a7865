// The frame that every game builds on.
#pragma once

#include "forms/common/app_context.h"
#include "forms/common/end_of_game.h"
#include "forms/common/field_panel.h"
#include "forms/common/form_type.h"
#include "forms/common/game_keeper.h"
#include "forms/common/keyboard.h"
#include "forms/common/pause_control.h"
#include "forms/common/pointer_steering.h"
#include "forms/common/score_link.h"
#include "forms/common/sounds.h"
#include "forms/common/wx_text.h"

#include <wx/frame.h>

class CaptionBar;
class ColorFrame;
class GameStatusBar;
class ReplayBar;

/// It brings the shared parts together. A game's form overrides the texts, and whatever else it does
/// differently.
class GameForm : public wxFrame, protected FieldContent
{
public:
    GameForm(AppContext& context, const FormType& type, const FormStyle& style);

    /// Builds the menus, starts the game and shows the form.
    void Open(const Launch& launch);

    const FormType& Type() const { return m_type; }
    Session& GetSession() { return m_session; }
    const Session& GetSession() const { return m_session; }
    FieldPanel& Field() const { return *m_field; }
    const wxMenu& ContextMenu() const { return m_pause.ContextMenu(); }

    /// The ids of the commands that menus and buttons give.
    enum CommandId
    {
        kNewGame = PauseControl::kPauseId + 1,
        kRestart,
        kHighScores,
        kOpenLevel,
        kSound,
        kFullScreen,
        kKeys,
        kCopyCode,
        kEditor,
        kDemo,
        kFirstColor,
        kFirstOwn = kFirstColor + 32,
    };

protected:
    /// What to do, shown before and during play.
    virtual wxString Goal() const = 0;
    virtual wxString Controls() const;

    /// Why the game ended.
    virtual wxString Ending() const = 0;

    /// The score and the game's own counts, for the status bar.
    virtual wxString Counts() const = 0;

    /// The line about what Enter does after the end.
    virtual wxString PlayAgainHint() const { return _("Press Enter to play again."); }

    virtual wxMenuBar* NewMenuBar();
    virtual std::unique_ptr<Driver> NewDriver(Run run, std::unique_ptr<Bot> standIn);
    virtual std::optional<Launch> AskLaunch();
    virtual void PlayAgain();

    /// Called when another game has been loaded, and after every frame.
    virtual void OnLoaded() {}
    virtual void OnChanged() {}

    /// The end of a game that the player played: the result, the name, the table.
    virtual void OnGameOver();

    /// Something more for the result dialog to show.
    virtual wxWindow* NewSummary(wxWindow* /*parent*/) { return nullptr; }

    Size FieldCells() const override;
    void DrawBackdrop(Canvas& canvas) const override;
    void DrawPieces(Canvas& canvas) const override;

    AppContext& Context() const { return m_context; }
    Palette& GetPalette() { return m_palette; }
    const Palette& GetPalette() const { return m_palette; }
    const KeyMap& Keys() const { return m_keyboard.Map(); }
    const Choice& CurrentChoice() const { return m_choice; }
    const Game& GetGame() const { return m_session.GetGame(); }
    Scene CurrentScene() const;

    template <class Rules>
    const Rules& As() const
    {
        return dynamic_cast<const Rules&>(GetGame());
    }

    wxWindow* Panel() const { return m_field->GetParent(); }

    /// The game is over, and its result is still to be saved: no other game may take its place.
    bool IsEnding() const { return m_ending.IsUnderWay(); }

    /// Puts the game's own controls beside the field. They give way to the colour frame while that is open.
    void SetSidePanel(wxWindow* panel);
    void SetBottomPanel(wxWindow* panel);

    void Start(const Launch& launch);
    void OnCommand(wxCommandEvent& event);

    /// Closes the form and any dialog over it, and keeps nothing of the game.
    void Abandon();

    /// Asks for a name, saves the score and shows it in its table.
    void RecordScore(const wxString& result);
    ScoreLink& Scores() { return m_scores; }

private:
    bool TryBefore(wxEvent& event) override;
    void OnDialogCommand(int id);
    void OnNewGame();
    void OnRestart();
    void OnEnter();
    void OnFullScreen();
    void OnCopyCode();
    void OnEditor();
    void OnActivate(wxActivateEvent& event);
    void OnOpenLevel(const std::filesystem::path& file);
    void OnColor(const ColorPart& part);
    void OnColorClose();
    void OnEnded();
    void OnCharHook(wxKeyEvent& event);
    void OnClose(wxCloseEvent& event);

    void Load(std::unique_ptr<Driver> driver, Choice choice, std::optional<std::string> owner = {});
    void Continue();
    wxString Hint() const;
    void ShowState();
    void ShowTexts();
    const Run* UnfinishedRun() const;

    AppContext& m_context;
    const FormType& m_type;
    FormStyle m_style;
    Palette m_palette;
    Session m_session;
    FieldPanel* m_field;
    CaptionBar* m_caption;
    ReplayBar* m_replayBar;
    ColorFrame* m_colorFrame;
    GameStatusBar* m_statusBar;
    wxWindow* m_sidePanel = nullptr;
    Keyboard m_keyboard;
    PointerSteering m_pointer;
    PauseControl m_pause;
    Sounds m_sounds;
    GameKeeper m_keeper;
    EndOfGame m_ending;
    ScoreLink m_scores;

    Choice m_choice;
    wxString m_code;
    std::optional<int> m_backdropVersion;
    std::chrono::steady_clock::time_point m_textsDue;
    bool m_isTrial = false;
    bool m_isClosed = false;  ///< A closed form lives on until the program is next idle.
};

/// The `open` of a FormType.
template <class Form>
wxWindow* OpenForm(AppContext& context, const Launch& launch)
{
    auto* form = new Form(context);
    form->Open(launch);
    return form;
}
