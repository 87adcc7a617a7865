// The workshop in which somebody's program plays, move by move.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/programs/rehearsal_driver.h"
#include "forms/widgets/app_context.h"

#include <wx/frame.h>
#include <wx/timer.h>

class BotField;
class CourseRow;
class LogView;
class MoveList;
class ProgramRow;
class wxButton;
class wxChoice;
class wxStaticText;

class BotsWindow : public wxFrame
{
public:
    /// There is only one. Without a game, it is at the one that was last chosen.
    static BotsWindow& Present(AppContext& context, const FormTypes& forms, const GameType* game);

    /// Null until a program has been started.
    const RehearsalDriver* Driver() const { return m_driver.get(); }
    /// Starts the program afresh, and lets it run.
    void Restart();
    /// What the timer does.
    void RunFrame();

private:
    using Clock = std::chrono::steady_clock;
    enum class Turn : std::uint8_t
    {
        Moves,
        Selection,
        Log
    };

    BotsWindow(AppContext& context, FormTypes forms);

    void MakeControls();
    wxMenuBar* NewMenuBar();
    void OnCharHook(wxKeyEvent& event);
    void OnClose(wxCloseEvent& event);

    /// Ends the program, and shows the start of what is now chosen.
    Run Prepare();
    void Start();
    void RunOrPause();
    void Step();
    void StepBack();
    void ShowMove(std::size_t move);
    void OpenTournament();

    double Speed() const;
    wxString StatusText() const;
    /// After a command, which should show at once.
    void ShowChange();
    void ShowTexts();
    void ShowNextText();
    /// With the status, and the label of Run.
    void ShowMoves();
    void ShowLog();

    AppContext& m_context;
    FormTypes m_forms;
    std::unique_ptr<RehearsalDriver> m_driver;
    wxTimer m_frames;
    Clock::time_point m_lastFrame;
    Clock::time_point m_textsDue;
    Turn m_turn = Turn::Moves;

    CourseRow* m_course = nullptr;
    ProgramRow* m_program = nullptr;
    wxStaticText* m_status = nullptr;
    BotField* m_field = nullptr;
    MoveList* m_moves = nullptr;
    LogView* m_log = nullptr;
    wxButton* m_runOrPause = nullptr;
    wxChoice* m_speed = nullptr;
};
