#include "forms/editor/editor_form.h"

#include "forms/drawing/printing.h"
#include "forms/editor/drawing_board.h"
#include "forms/editor/level_properties.h"
#include "forms/editor/level_sheet.h"
#include "forms/editor/verdict_bar.h"
#include "forms/game_form/level_list.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/window_placement.h"
#include "games/core/support/files.h"

#include <wx/button.h>
#include <wx/choicdlg.h>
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
    kFill,
    kFirstTool,
    kLastTool = kFirstTool + 16
};

constexpr int kPlayKey = WXK_F6;
}

EditorForm::EditorForm(AppContext& context, const FormType& type)
    : wxFrame(nullptr, wxID_ANY, {}), m_context(context), m_type(type), m_document(*this, context, type)
{
    SetMenuBar(NewMenuBar());
    CreateStatusBar()->SetStatusText(
        _("Left button draws, right erases. Keys: arrows move, Space or Shift+arrow draws, "
          "Delete or Ctrl+arrow erases, + and - zoom."));
    SetStatusBarPane(-1);
    MakeControls();
    PlaceWindow(*this, context.GetSettings(), "editor", {1000, 700});
    BindEvents();
    ChooseTool(1);
    ShowDocument();
}

wxMenuBar* EditorForm::NewMenuBar() const
{
    auto* file = new wxMenu;
    file->Append(wxID_NEW, _("&New Blank\tCtrl+N"));
    file->Append(kGenerate, _("New &Generated\tCtrl+G"));
    file->Append(kStartFrom, _("Start from a &Level...\tCtrl+L"));
    file->Append(wxID_OPEN, _("&Open File...\tCtrl+O"));
    file->Append(wxID_SAVE, _("&Save\tCtrl+S"));
    file->Append(wxID_SAVEAS, _("Save &As...\tCtrl+Shift+S"));
    file->Append(kPlay, _("Pla&y\tF6"));
    file->AppendSeparator();
    AppendPrintItems(*file);
    file->Append(kSaveSvg, _("&Export as SVG..."));
    file->AppendSeparator();
    file->Append(wxID_EXIT, _("E&xit"));

    auto* edit = new wxMenu;
    edit->Append(wxID_UNDO, _("&Undo\tCtrl+Z"));
    edit->Append(wxID_REDO, _("&Redo\tCtrl+Y"));

    auto* tools = new wxMenu;
    for (int index = 0; const Tool& tool : m_type.game.GetEditing().tools)
    {
        tools->Append(
            kFirstTool + index,
            Worded(tool.title) +
                (index < 10 ? "\t" + wxAcceleratorEntry(wxACCEL_CTRL, '0' + index).ToString() : wxString()));
        ++index;
    }

    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(edit, _("&Edit"));
    tools->AppendSeparator();
    tools->AppendCheckItem(kFill, _("&Fill Whole Areas\tCtrl+F"));
    bar->Append(tools, _("&Tools"));
    return bar;
}

void EditorForm::MakeControls()
{
    auto* panel = new wxPanel(this);
    m_board = new DrawingBoard(panel, m_context, m_type, m_document.GetDraft(), [this] { OnDraftChanged(); });
    auto* side = new wxBoxSizer(wxVERTICAL);
    side->Add(new wxStaticText(panel, wxID_ANY, _("&Draw with:")));
    m_tools = new wxListBox(panel, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(100, 100)));
    m_tools->SetName("tools");
    for (const Tool& tool : m_type.game.GetEditing().tools)
        m_tools->Append(Worded(tool.title));
    side->Add(m_tools, wxSizerFlags(1).Expand().Border(wxTOP | wxBOTTOM));
    m_properties = new LevelProperties(panel, m_type.game.GetEditing(), m_document.GetDraft(),
                                       [this] { OnDraftChanged(); });
    side->Add(m_properties, wxSizerFlags().Expand());
    side->Add(new wxButton(panel, kPlay, _("&Play and Return (F6)")), wxSizerFlags().Expand().Border(wxTOP));
    side->Add(new wxButton(panel, wxID_SAVE, _("&Save")), wxSizerFlags().Expand().Border(wxTOP));

    m_verdicts = new VerdictBar(panel, m_type.game, [this](const Verdict& verdict) { OnVerdict(verdict); });

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(m_board, wxSizerFlags(1).Expand());
    row->Add(side, wxSizerFlags().Expand().Border());
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_verdicts, wxSizerFlags().Expand());
    column->Add(row, wxSizerFlags(1).Expand());
    panel->SetSizer(column);
    NameAfterLabels(*panel);
    FillWith(*this, panel);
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
    Bind(wxEVT_MENU, &EditorForm::OnSave, this, wxID_SAVEAS);
    Bind(wxEVT_MENU, &EditorForm::OnSaveSvg, this, kSaveSvg);
    for (const int id : {wxID_PRINT, wxID_PREVIEW, wxID_PAGE_SETUP})
        Bind(wxEVT_MENU, &EditorForm::OnPrint, this, id);
    for (const int id : {wxID_UNDO, wxID_REDO})
        Bind(wxEVT_MENU, &EditorForm::OnUndo, this, id);
    Bind(wxEVT_MENU, &EditorForm::OnTool, this, kFirstTool, kLastTool);
    Bind(
        wxEVT_MENU, [this](wxCommandEvent&) { Close(); }, wxID_EXIT);
    Bind(
        wxEVT_MENU, [this](wxCommandEvent& event) { m_board->SetFills(event.IsChecked()); }, kFill);
    Bind(wxEVT_LISTBOX, &EditorForm::OnTool, this);
    Bind(wxEVT_CLOSE_WINDOW, &EditorForm::OnClose, this);
    AcceptDroppedFile(*this, [this](const std::filesystem::path& file) { OnDrop(file); });
}

void EditorForm::ShowDocument()
{
    m_properties->ShowDraft();
    OnDraftChanged();
    m_board->SetFocus();
}

void EditorForm::OnNew(wxCommandEvent& /*event*/)
{
    if (m_document.SettleChanges())
        m_document.Replace(NamedBlank(m_type.game));
    ShowDocument();
}

void EditorForm::OnGenerate(wxCommandEvent& /*event*/)
{
    if (m_document.SettleChanges())
        m_document.Replace(RunAside(this, [this, size = m_document.GetDraft().Cells()] {
            return m_type.game.Generate(FreshSeed(), size);
        }));
    ShowDocument();
}

void EditorForm::OnStartFrom(wxCommandEvent& /*event*/)
{
    const std::vector<LevelEntry> entries = AllLevels(m_context, m_type.game);
    const int index = m_document.SettleChanges()
                          ? wxGetSingleChoiceIndex(_("Which level do you want to change?"),
                                                   _("Start from a Level"), LabelsOf(entries), this)
                          : wxNOT_FOUND;
    if (index == wxNOT_FOUND)
        return;
    if (const LevelEntry& entry = entries.at(static_cast<std::size_t>(index)); entry.file.empty())
        m_document.Replace(RunAside(this, [&] {
                               return MakeSetup(m_type.game, {entry.level}, FreshSeed());
                           }).levels.front());
    else
        m_document.Open(entry.file);
    ShowDocument();
}

void EditorForm::OnOpen(wxCommandEvent& /*event*/)
{
    if (const auto file = m_document.SettleChanges() ? AskLevelFile(this, m_type.game) : std::nullopt)
        m_document.Open(*file);
    ShowDocument();
}

void EditorForm::OnDrop(const std::filesystem::path& file)
{
    if (m_document.SettleChanges())
        m_document.Open(file);
    ShowDocument();
}

void EditorForm::OnSave(wxCommandEvent& event)
{
    if (const auto file = event.GetId() == wxID_SAVEAS ? m_document.SaveAs() : m_document.Save())
        SetStatusText(wxString::Format(m_document.IsListed(*file)
                                           ? _("Saved as %s. It is in the game's New Game window.")
                                           : _("Saved as %s."),
                                       ToWx(PathToUtf8(*file))));
    OnDraftChanged();
}

void EditorForm::OnSaveSvg(wxCommandEvent& /*event*/)
{
    const wxString name = ToWx(FileStem(m_document.GetLevel().name));
    if (const auto file = AskFileToSave(this, _("Export as SVG"), {_("SVG pictures"), {"svg"}}, name))
        WithRetry(this, _("The picture has not been saved."),
                  [&] { LevelSheet(m_type, m_document.GetLevel()).SaveAsSvg(*file); });
}

void EditorForm::OnPrint(wxCommandEvent& event)
{
    RunPrintCommand(event.GetId(), this, m_context, [this] {
        return std::make_unique<LevelPrintout>(LevelSheet(m_type, m_document.GetLevel()),
                                               m_context.PageSetup());
    });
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
        m_document.GetDraft().Undo();
    else
        m_document.GetDraft().Redo();
    m_properties->ShowDraft();
    OnDraftChanged();
}

void EditorForm::OnDraftChanged()
{
    SetTitle(wxString::Format(_("Level Editor - %s: %s%s"), Worded(m_type.game.title),
                              ToWx(m_document.GetLevel().name),
                              m_document.GetDraft().HasUnsavedChanges() ? " *" : ""));
    m_board->RedrawAll();
    m_verdicts->Check(m_document.GetLevel());
}

void EditorForm::OnVerdict(const Verdict& verdict)
{
    m_board->SetFault(verdict.where);
    if (wxCommandEvent play; m_playsWhenChecked)
        OnPlay(play);
}

void EditorForm::OnPlay(wxCommandEvent& /*event*/)
{
    const std::optional<Verdict>& verdict = m_verdicts->Latest();
    m_playsWhenChecked = !verdict;
    if (!verdict)
        return;
    verdict->RequirePlayable();
    wxWindow* game = m_type.open(m_context, Trial{m_document.GetLevel()});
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
    if (event.CanVeto() && IsShown() && !m_document.SettleChanges())
        return event.Veto();
    Hide();
    // Waiting for the checker here would stall the other windows.
    m_verdicts->Retire([this] { Destroy(); });
    event.Skip(!event.CanVeto());
}
