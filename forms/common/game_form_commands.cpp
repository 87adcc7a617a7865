// GameForm: its commands and events, and the end of a game.
#include "forms/common/chooser_dialog.h"
#include "forms/common/color_frame.h"
#include "forms/common/game_form.h"
#include "forms/common/help_window.h"
#include "forms/common/keys_dialog.h"
#include "forms/common/messages.h"
#include "forms/common/replay_bar.h"
#include "forms/editor/editor_form.h"

#include <wx/dialog.h>
#include <wx/tglbtn.h>

bool GameForm::TryBefore(wxEvent& event)
{
    if (event.GetEventType() == wxEVT_MENU)
        m_pause.CloseMenus();
    return wxFrame::TryBefore(event);
}

void GameForm::OnCommand(wxCommandEvent& event)
{
    const int id = event.GetId();
    if (IsEnding())
        return;
    switch (id)
    {
    case wxID_EXIT: Close(); break;
    case kRestart: OnRestart(); break;
    case kHighScores: m_scores.ShowTable(); break;
    case kSound: m_sounds.SetOn(event.IsChecked()); break;
    case kFullScreen: OnFullScreen(); break;
    case kCopyCode: OnCopyCode(); break;
    case kDemo: Start(Demo{m_choice}); break;
    case kEditor: OnEditor(); break;
    default:
        if (id >= kFirstColor && id < kFirstOwn)
            OnColor(m_type.colors.at(static_cast<std::size_t>(id - kFirstColor)));
        else
            OnDialogCommand(id);
    }
}

void GameForm::OnDialogCommand(int id)
{
    const ClockHold hold(m_session);
    if (id == kNewGame)
        OnNewGame();
    else if (id == kKeys)
        KeysDialog(this, m_keyboard.Map()).ShowModal();
    else if (id == wxID_HELP)
        ShowHelp(this, m_context, m_type);
    else if (id == wxID_ABOUT)
        ShowAbout(this);
    else if (const auto file = id == kOpenLevel ? AskLevelFile(this, m_type.game) : std::nullopt)
        OnOpenLevel(*file);
    m_field->SetFocus();
}

std::optional<Launch> GameForm::AskLaunch()
{
    return ChooserDialog(this, m_context, m_type, m_choice).Ask();
}

void GameForm::OnNewGame()
{
    if (const std::optional<Launch> launch = AskLaunch())
    {
        m_isTrial = false;
        Start(*launch);
    }
}

void GameForm::OnRestart()
{
    if (m_replayBar->IsAttached())
        m_replayBar->Rewind();
    else
        Start(m_choice);
}

void GameForm::OnEnter()
{
    if (m_keeper.HasInterruptedGame())
        Start(Continuation{});
    else if (!m_session.IsLive())
        OnRestart();
    else if (GetGame().IsOver() && !IsEnding())
        PlayAgain();
}

void GameForm::PlayAgain()
{
    Start(m_choice);
}

void GameForm::OnOpenLevel(const std::filesystem::path& file)
{
    if (IsEnding())
        return;
    const ClockHold hold(m_session);
    try
    {
        if (file.extension() == std::string(".") + kReplayExtension)
            WatchReplayFile(m_context, file);
        else
        {
            const Choice choice{LoadPlayableLevel(m_type.game, file), m_choice.options};
            m_isTrial = false;
            Start(choice);
        }
    }
    catch (const InputError& error)
    {
        ShowProblem(this, Sentence(error.what()));
    }
}

void GameForm::OnColor(const ColorPart& part)
{
    if (m_sidePanel != nullptr)
        m_sidePanel->Hide();
    if (m_colorFrame->Show())
        m_session.Hold();
    m_colorFrame->Edit(part);
}

void GameForm::OnColorClose()
{
    m_colorFrame->Hide();
    if (m_sidePanel != nullptr)
        m_sidePanel->Show();
    Panel()->Layout();
    m_field->SetFocus();
    m_session.Release();
}

void GameForm::OnFullScreen()
{
    // The menu bar stays, as its shortcuts go with it on GTK.
    ShowFullScreen(!IsFullScreen(), wxFULLSCREEN_NOBORDER | wxFULLSCREEN_NOCAPTION);
    m_field->SetFocus();
}

void GameForm::OnCopyCode()
{
    if (m_code.empty())
        throw InputError("a level of your own has no code; send its file instead");
    CopyToClipboard(m_code);
    m_field->SetFocus();
}

void GameForm::OnEditor()
{
    m_field->SetFocus();
    (new EditorForm(m_context, m_type))->Show();
}

void GameForm::OnCharHook(wxKeyEvent& event)
{
    if (event.GetKeyCode() == WXK_ESCAPE && m_colorFrame->IsShown())
        OnColorClose();
    else if (event.GetKeyCode() == WXK_ESCAPE && IsFullScreen())
        OnFullScreen();
    else
        event.Skip();
}

/// Takes up what other windows have changed meanwhile.
void GameForm::OnActivate(wxActivateEvent& event)
{
    event.Skip();
    if (!event.GetActive() || m_isClosed)
        return;
    m_keyboard.Map().Reload();
    if (wxMenuItem* sound = GetMenuBar()->FindItem(kSound))
        sound->Check(m_sounds.IsOn());
    else if (auto* button = dynamic_cast<wxToggleButton*>(FindWindow(kSound)))
        button->SetValue(m_sounds.IsOn());
}

void GameForm::Abandon()
{
    m_ending.Reset();
    m_keeper.GiveUp();
    m_isClosed = true;
    for (wxWindow* child : GetChildren())
        if (auto* dialog = dynamic_cast<wxDialog*>(child); dialog != nullptr && dialog->IsModal())
            dialog->EndModal(wxID_CANCEL);
    CallAfter([this] { Close(); });
}

void GameForm::OnClose(wxCloseEvent& event)
{
    if (IsEnding() && event.CanVeto())
    {
        event.Veto();
        return;
    }
    m_session.Hold();
    m_keeper.KeepNow();
    m_isClosed = true;
    Hide();  // the last focus events go out now, while every handler is still alive
    event.Skip();
}

void GameForm::OnEnded()
{
    m_keeper.GiveUp();
    OnGameOver();
    m_context.ShowNotices(this);
}

void GameForm::OnGameOver()
{
    if (GetGame().Earned())
        RecordScore(Ending() + "\n" + Counts());
}

void GameForm::RecordScore(const wxString& result)
{
    m_scores.Record(result, [this](wxWindow* parent) { return NewSummary(parent); });
}
