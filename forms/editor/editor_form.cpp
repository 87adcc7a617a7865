// EditorForm: its controls, drawing and checking. Its files are in editor_form_files.cpp.
#include "forms/editor/editor_form.h"

#include "forms/common/file_drop.h"
#include "forms/common/remembered.h"
#include "forms/editor/drawing_board.h"
#include "forms/editor/level_properties.h"

#include <wx/button.h>
#include <wx/listbox.h>
#include <wx/menu.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/statusbr.h>
#include <wx/weakref.h>

namespace
{
enum
{
    kGenerate = wxID_HIGHEST + 1,
    kStartFrom,
    kSaveSvg,
    kPlay,
    kFirstTool,
    kLastTool = kFirstTool + 16
};

constexpr int kPlayKey = WXK_F6;
}

EditorForm::EditorForm(AppContext& context, const FormType& type)
    : wxFrame(nullptr, wxID_ANY, {}), m_context(context), m_type(type),
      m_draft(type.game, Draft::Blank(type.game)), m_check(type.game), m_checkTimer(this)
{
    SetMenuBar(NewMenuBar());
    CreateStatusBar()->SetStatusText(_("Left button draws, right erases. Keys: arrows move, Space or "
                                       "Shift+arrow draws, Delete or Ctrl+arrow erases."));
    SetStatusBarPane(-1);
    MakeControls();
    PlaceWindow(*this, context.GetSettings(), "editor", {1000, 700});
    BindEvents();
    ChooseTool(1);
    Edit(m_draft.GetLevel());
}

wxMenuBar* EditorForm::NewMenuBar() const
{
    auto* file = new wxMenu;
    file->Append(wxID_NEW, _("&New Blank\tCtrl+N"));
    file->Append(kGenerate, _("New &Generated\tCtrl+G"));
    file->Append(kStartFrom, _("Start from a &Level...\tCtrl+L"));
    file->Append(wxID_OPEN, _("&Open File...\tCtrl+O"));
    file->Append(wxID_SAVE, _("&Save\tCtrl+S"));
    file->Append(kPlay, _("Pla&y\tF6"));
    file->AppendSeparator();
    file->Append(wxID_PRINT, _("&Print...\tCtrl+P"));
    file->Append(wxID_PREVIEW, _("Print Pre&view"));
    file->Append(wxID_PAGE_SETUP, _("Page Set&up..."));
    file->Append(kSaveSvg, _("Save &as SVG..."));
    file->AppendSeparator();
    file->Append(wxID_EXIT, _("E&xit"));

    auto* edit = new wxMenu;
    edit->Append(wxID_UNDO, _("&Undo\tCtrl+Z"));
    edit->Append(wxID_REDO, _("&Redo\tCtrl+Y"));

    auto* tools = new wxMenu;
    for (int index = 0; const Tool& tool : m_type.game.GetEditing().tools)
    {
        tools->Append(kFirstTool + index,
                      Translated(tool.title) +
                          (index < 10 ? wxString::Format("\tCtrl+%d", index) : wxString()));
        ++index;
    }

    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(edit, _("&Edit"));
    bar->Append(tools, _("&Tools"));
    return bar;
}

void EditorForm::MakeControls()
{
    auto* panel = new wxPanel(this);
    m_board = new DrawingBoard(panel, m_context, m_type, m_draft, [this] { OnDraftChanged(); });
    auto* side = new wxBoxSizer(wxVERTICAL);
    side->Add(new wxStaticText(panel, wxID_ANY, _("&Draw with:")));
    m_tools = new wxListBox(panel, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(100, 100)));
    m_tools->SetName("tools");
    for (const Tool& tool : m_type.game.GetEditing().tools)
        m_tools->Append(Translated(tool.title));
    side->Add(m_tools, wxSizerFlags(1).Expand().Border(wxTOP | wxBOTTOM));
    m_properties =
        new LevelProperties(panel, m_type.game.GetEditing(), m_draft, [this] { OnDraftChanged(); });
    side->Add(m_properties, wxSizerFlags().Expand());
    side->Add(new wxButton(panel, kPlay, _("&Play and Return (F6)")), wxSizerFlags().Expand().Border(wxTOP));
    side->Add(new wxButton(panel, wxID_SAVE, _("&Save")), wxSizerFlags().Expand().Border(wxTOP));

    auto* strip = new wxPanel(panel);
    m_verdict = new wxStaticText(strip, wxID_ANY, " ", wxDefaultPosition, wxDefaultSize,
                                 wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
    m_verdict->SetName("verdict");
    m_verdict->SetForegroundColour(*wxWHITE);
    strip->SetSizer(new wxBoxSizer(wxVERTICAL));
    strip->GetSizer()->Add(m_verdict, wxSizerFlags().Expand().Border(wxALL, FromDIP(8)));

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(m_board, wxSizerFlags(1).Expand());
    row->Add(side, wxSizerFlags().Expand().Border());
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(strip, wxSizerFlags().Expand());
    column->Add(row, wxSizerFlags(1).Expand());
    panel->SetSizer(column);
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(panel, wxSizerFlags(1).Expand());
}

void EditorForm::BindEvents()
{
    for (const auto& type : {wxEVT_MENU, wxEVT_BUTTON})
    {
        Bind(type, &EditorForm::OnSave, this, wxID_SAVE);
        Bind(type, &EditorForm::OnPlay, this, kPlay);
    }
    Bind(wxEVT_MENU, &EditorForm::OnNew, this, wxID_NEW);
    Bind(wxEVT_MENU, &EditorForm::OnGenerate, this, kGenerate);
    Bind(wxEVT_MENU, &EditorForm::OnStartFrom, this, kStartFrom);
    Bind(wxEVT_MENU, &EditorForm::OnOpen, this, wxID_OPEN);
    Bind(wxEVT_MENU, &EditorForm::OnSaveSvg, this, kSaveSvg);
    for (const int id : {wxID_PRINT, wxID_PREVIEW, wxID_PAGE_SETUP})
        Bind(wxEVT_MENU, &EditorForm::OnPrint, this, id);
    for (const int id : {wxID_UNDO, wxID_REDO})
        Bind(wxEVT_MENU, &EditorForm::OnUndo, this, id);
    Bind(wxEVT_MENU, &EditorForm::OnTool, this, kFirstTool, kLastTool);
    Bind(
        wxEVT_MENU, [this](wxCommandEvent&) { Close(); }, wxID_EXIT);
    Bind(wxEVT_LISTBOX, &EditorForm::OnTool, this);
    Bind(wxEVT_TIMER, &EditorForm::OnCheckTimer, this);
    Bind(wxEVT_CLOSE_WINDOW, &EditorForm::OnClose, this);
    AcceptDroppedFile(*this, [this](const std::filesystem::path& file) { OnDrop(file); });
}

void EditorForm::Edit(Level level, std::filesystem::path file)
{
    // A board that the painter refuses, such as a maze with a post missing, cannot be drawn on.
    Trace nowhere;
    Canvas trial(nowhere, {}, m_context.GetSprites());
    m_type.painter.DrawGround(trial, level, Palette(m_type.game.id, m_type.colors, nullptr));

    m_savedName = level.name;
    m_file = std::move(file);
    m_draft = Draft(m_type.game, std::move(level));
    m_properties->ShowDraft();
    OnDraftChanged();
    m_board->SetFocus();
}

void EditorForm::ChooseTool(int index)
{
    m_tools->SetSelection(index);
    m_board->SetTool(m_type.game.GetEditing().tools.at(static_cast<std::size_t>(index)));
}

void EditorForm::OnTool(wxCommandEvent& event)
{
    ChooseTool(event.GetEventType() == wxEVT_MENU ? event.GetId() - kFirstTool
                                                  : std::max(0, m_tools->GetSelection()));
}

void EditorForm::OnUndo(wxCommandEvent& event)
{
    if (event.GetId() == wxID_UNDO)
        m_draft.Undo();
    else
        m_draft.Redo();
    m_properties->ShowDraft();
    OnDraftChanged();
}

void EditorForm::OnDraftChanged()
{
    SetTitle(wxString::Format(_("Level Editor - %s: %s%s"), Translated(m_type.game.title),
                              ToWx(m_draft.GetLevel().name), m_draft.HasUnsavedChanges() ? " *" : ""));
    m_board->RedrawAll();
    m_check.Request(m_draft.GetLevel());
    m_latestVerdict.reset();
    m_polls = 0;
    m_checkTimer.Start(20);
}

void EditorForm::ShowVerdict(const wxString& text, const wxColour& color)
{
    m_verdict->GetParent()->SetBackgroundColour(color);
    m_verdict->SetLabelText(text);
    m_verdict->SetToolTip(text);
    m_verdict->GetParent()->Refresh();
}

void EditorForm::OnCheckTimer(wxTimerEvent& /*event*/)
{
    if (m_isClosed)
    {
        if (!m_check.IsRunning())
            Close(true);
        return;
    }
    constexpr int pollsBeforeSayingSo = 10;
    m_latestVerdict = m_check.Poll();
    if (!m_latestVerdict)
    {
        if (++m_polls == pollsBeforeSayingSo)
            ShowVerdict(_("Checking..."), {90, 96, 110});
        return;
    }
    m_checkTimer.Stop();
    const auto& [kind, why, where] = *m_latestVerdict;
    if (kind == Verdict::Kind::Ok)
        ShowVerdict(_("Playable."), {24, 120, 66});
    else if (kind == Verdict::Kind::Undecided)
        ShowVerdict(_("Undecided, but you can try it:") + " " + ToWx(why), {150, 100, 0});
    else
        ShowVerdict(_("Not playable:") + " " + ToWx(why), {176, 32, 44});
    m_board->SetFault(where);
    if (wxCommandEvent play; m_playsWhenChecked)
        OnPlay(play);
}

void EditorForm::OnPlay(wxCommandEvent& /*event*/)
{
    m_playsWhenChecked = !m_latestVerdict;
    if (!m_latestVerdict)
        return;
    m_latestVerdict->RequirePlayable();
    wxWindow* game = m_type.open(m_context, Trial{m_draft.GetLevel()});
    game->Bind(wxEVT_CHAR_HOOK, [game, editor = wxWeakRef<wxWindow>(this)](wxKeyEvent& key) {
        if (key.GetKeyCode() != kPlayKey)
            key.Skip();
        else if (game->Close() && editor != nullptr)
            editor->Raise();
    });
    m_board->SetFocus();
}

void EditorForm::OnClose(wxCloseEvent& event)
{
    if (event.CanVeto() && !m_isClosed && !SettleChanges())
    {
        event.Veto();
        return;
    }
    m_isClosed = true;
    Hide();
    // Waiting for the checker here would stall the other windows, so the timer closes the form again later.
    if (event.CanVeto() && m_check.IsRunning())
        return;
    m_checkTimer.Stop();
    event.Skip();
}
