// The frame that every game builds on.
#pragma once

#include "forms/bars/caption_bar.h"
#include "forms/bars/foot_bar.h"
#include "forms/devices/pad_play.h"
#include "forms/game_form/form_type.h"
#include "forms/game_form/frame_timer.h"
#include "forms/game_form/game_field.h"
#include "forms/game_form/game_menus.h"
#include "forms/game_form/option_commands.h"
#include "forms/game_form/reactions.h"
#include "forms/game_form/results.h"
#include "forms/input/keyboard.h"
#include "forms/input/pad_control.h"
#include "forms/input/pointer_steering.h"
#include "forms/widgets/app_context.h"
#include "forms/widgets/wx_text.h"

#include <wx/frame.h>
#include <wx/sizer.h>

class ReplayBar;

/// How a game takes to the shared form.
struct FormStyle
{
    PlayStyle play;
    bool repeatsKeys = true;      ///< A held key steers on every tick.
    bool followsPointer = false;  ///< So does a held mouse button.
    bool isOnlyWatched = false;   ///< It shows replays, and no person can play a level in it.
    wxSize size{920, 680};
};

/// It shows what its controller says, and passes input on. A game's form overrides the texts, and whatever
/// else it does differently.
class GameForm : public wxFrame, public PadTaker, protected Controller::Host
{
public:
    GameForm(AppContext& context, const FormType& type, const FormStyle& style);

    /// Builds the menus, starts the game and shows the form.
    void Open(const Launch& launch);

    void TakePad(const PadEvent& event) final;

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

    /// What the result box has to tell beyond that and the score.
    virtual wxString Story() const { return {}; }

    /// The scoreboard. By default it has the score and the time.
    virtual std::vector<Figure> Figures() const;
    /// The line under the scoreboard.
    virtual wxString PlayHint() const { return {}; }

    virtual wxMenuBar* NewMenuBar() { return NewStandardMenuBar(m_type); }
    virtual std::optional<Launch> AskLaunch();

    /// For the form's own controls: called when another game has been loaded, and after every change.
    virtual void ShowNewGame() {}
    virtual void ShowGame() {}

    AppContext& Context() const { return m_context; }
    Palette& GetPalette() { return m_palette; }
    const Palette& GetPalette() const { return m_palette; }
    const KeyMap& Keys() const { return m_context.Keys(); }
    wxString SteeringText(int player) const { return Worded(Keys().SteeringText(player)); }
    wxString KeyName(std::string_view setting) const { return Worded(Keys().NameOf(setting)); }
    /// The level's first comment, for a game that takes that as a hint.
    wxString LevelHintOr(const wxString& otherwise) const;
    Figure ScoreFigure() const;
    Figure TimeFigure() const;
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
    void AddBesideField(wxWindow* window) { m_sideBar.GetSizer()->Prepend(window, wxSizerFlags().Expand()); }
    void SetBottomPanel(wxWindow* panel);
    void AddButton(int id, const wxString& label) { m_foot->AddButton(id, label, wxRIGHT); }
    void ShowButton(int id, bool isShown) { m_foot->ShowButton(id, isShown); }

private:
    void OnLoaded() final;
    void OnChanged(const Events& events) final;
    void OnGameOver() final;
    void OnRoundPlayed() final { m_guide.UpdateHandIn(m_context.Player().Name()); }
    bool ConfirmLoss(Loss loss) final;
    void Await(const std::function<void()>& work) override;
    void SaveWithRetry(const Message& failure, const std::function<void()>& save) final;

    bool TryBefore(wxEvent& event) override;
    void OnLevels(wxCommandEvent& event);
    void OnOpenLevel(wxCommandEvent& event);
    void OnClose(wxCloseEvent& event);

    void BindEvents();
    void OpenFile(const std::filesystem::path& file);
    void ShowScores();
    wxString Hint() const;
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
    FootBar* m_foot;
    SideBar m_sideBar;
    PauseControl m_pause;
    Keyboard m_keyboard;
    PadPlay m_pads;
    PointerSteering m_pointer;
    Records m_records;
    Reactions m_reactions;
    OptionCommands m_options;
    RoundGuide m_guide;
    Results m_results;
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
