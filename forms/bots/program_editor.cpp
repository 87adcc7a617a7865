#include "forms/bots/program_editor.h"

#include "forms/bots/code_box.h"
#include "forms/files/text_files.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/commands.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/open_windows.h"
#include "forms/widgets/window_placement.h"
#include "games/core/support/text.h"

#include <wx/msgdlg.h>

namespace
{
constexpr std::size_t kLargestProgramInMiB = 1;

std::string ReadProgram(const std::filesystem::path& file)
{
    return ReplaceAll(NamingFile(file, [&] { return ReadTextFile(file, kLargestProgramInMiB); }), "\r\n",
                      "\n");
}
}

void ProgramEditor::Present(Settings& settings, const std::filesystem::path& file, std::optional<long> line,
                            std::function<void()> onRun)
{
    const std::vector<ProgramEditor*> open = OpenWindows<ProgramEditor>();
    const auto found = std::ranges::find(open, file, &ProgramEditor::m_file);
    ProgramEditor* editor =
        found == open.end() ? new ProgramEditor(settings, file, ReadProgram(file), std::move(onRun)) : *found;
    BringForward(*editor);
    editor->m_text->SetFocus();
    if (line)
        editor->m_text->SelectLine(*line);
    editor->ShowPlace();
}

bool ProgramEditor::SaveIfOpen(const std::filesystem::path& file)
{
    return std::ranges::all_of(OpenWindows<ProgramEditor>(), [&](ProgramEditor* editor) {
        return editor->m_file != file || editor->Save();
    });
}

bool ProgramEditor::CloseAll(bool mustClose)
{
    return std::ranges::all_of(OpenWindows<ProgramEditor>(),
                               [&](ProgramEditor* editor) { return editor->Close(mustClose); });
}

ProgramEditor::ProgramEditor(Settings& settings, std::filesystem::path file, const std::string& text,
                             std::function<void()> onRun)
    : wxFrame(nullptr, wxID_ANY, wxString::Format(_("Edit %s"), ToWx(PathToUtf8(file.filename())))),
      m_file(std::move(file)), m_saved(text), m_text(new CodeBox(this))
{
    m_text->SetCode(ToWx(text));
    SetSpokenName(*m_text, GetTitle());
    CreateStatusBar();

    auto* menu = new wxMenu;
    menu->Append(wxID_SAVE, _("&Save\tCtrl+S"));
    menu->Append(wxID_EXECUTE, _("Save and &Run\tF5"));
    menu->Append(wxID_CLOSE, _("&Close\tCtrl+W"));
    auto* edit = new wxMenu;
    AppendCommand(*this, *edit, _("&Undo\tCtrl+Z"), [this] { m_text->StepBack(); });
    AppendCommand(*this, *edit, _("&Redo\tCtrl+Y"), [this] { m_text->StepForward(); });
    AppendCommand(*this, *edit, _("&Indent (Tab)"), [this] { m_text->Shift(false); });
    AppendCommand(*this, *edit, _("&Outdent (Shift+Tab)"), [this] { m_text->Shift(true); });
    auto* bar = new wxMenuBar;
    bar->Append(menu, _("&File"));
    bar->Append(edit, _("&Edit"));
    SetMenuBar(bar);
    BindCommand(*this, wxID_SAVE, [this] { Save(); });
    BindCommand(*this, wxID_EXECUTE, [this, run = std::move(onRun)] {
        if (Save())
            run();
    });
    BindCommand(*this, wxID_CLOSE, [this] { Close(); });
    Bind(wxEVT_ACTIVATE, &ProgramEditor::OnActivate, this);
    Bind(wxEVT_CLOSE_WINDOW, &ProgramEditor::OnClose, this);
    m_text->Bind(wxEVT_KEY_UP, [this](wxKeyEvent& event) {
        event.Skip();
        ShowPlace();
    });
    m_text->Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
        event.Skip();
        CallAfter(&ProgramEditor::ShowPlace);
    });
    FillWith(*this, m_text);
    PlaceWindow(*this, settings, "program_editor", {1000, 620});
}

void ProgramEditor::ShowPlace()
{
    SetStatusText(wxString::Format(_("Line %ld. F5 saves the program, and runs it."), m_text->LineAtCaret()));
}

/// One that cannot be read counts as unchanged, so that saving can put it back.
std::string ProgramEditor::TextOnDisk() const
{
    try
    {
        return ReadProgram(m_file);
    }
    catch (const InputError&)
    {
        return m_saved;
    }
}

bool ProgramEditor::HasChanges() const
{
    return m_text->GetValue() != ToWx(m_saved);
}

bool ProgramEditor::Save()
{
    if (!HasChanges())
        return true;
    if (TextOnDisk() != m_saved &&
        !Confirm(this, _("Another program has changed this file. Save over that?"), _("&Save Anyway")))
        return false;
    const std::string text = m_text->GetValue().utf8_string();
    if (!WithRetry(this, _("The program has not been saved."), [&] { WriteFile(m_file, text); }))
        return false;
    m_saved = text;
    return true;
}

/// It follows what another editor saves, unless it has changes of its own.
void ProgramEditor::OnActivate(wxActivateEvent& event)
{
    event.Skip();
    if (event.GetActive() && !HasChanges() && TextOnDisk() != m_saved)
        m_text->SetCode(ToWx(m_saved = TextOnDisk()));
}

void ProgramEditor::OnClose(wxCloseEvent& event)
{
    wxMessageDialog question(
        this, wxString::Format(_("Save the changes to %s?"), ToWx(PathToUtf8(m_file.filename()))), GetTitle(),
        wxYES_NO | wxCANCEL | wxICON_QUESTION);
    question.SetYesNoLabels(_("&Save"), _("&Discard"));
    const int answer = HasChanges() && event.CanVeto() ? question.ShowModal() : wxID_YES;
    if ((answer == wxID_CANCEL || (answer == wxID_YES && !Save())) && event.CanVeto())
        return event.Veto();
    event.Skip();
}
