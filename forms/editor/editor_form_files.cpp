// EditorForm: starting a level, saving it and printing it.
#include "forms/common/chooser_dialog.h"
#include "forms/common/level_gallery.h"
#include "forms/common/remembered.h"
#include "forms/editor/editor_form.h"
#include "forms/editor/level_sheet.h"
#include "games/core/files.h"

#include <wx/dialog.h>
#include <wx/msgdlg.h>
#include <wx/sizer.h>

bool EditorForm::SettleChanges()
{
    if (!m_draft.HasUnsavedChanges())
        return true;
    wxMessageDialog box(this, wxString::Format(_("Save the changes to %s?"), ToWx(m_draft.GetLevel().name)),
                        _("Unsaved Changes"), wxYES_NO | wxCANCEL | wxICON_QUESTION);
    box.SetYesNoLabels(_("&Save"), _("&Don't Save"));
    const int answer = box.ShowModal();
    return answer == wxID_NO || (answer == wxID_YES && Save());
}

bool EditorForm::Save()
{
    // Under another name it is another level, and the file that it came from is left as it is.
    const Level& level = m_draft.GetLevel();
    const std::filesystem::path folder = m_context.LevelFolder(m_type.game);
    const std::filesystem::path file = !m_file.empty() && level.name == m_savedName
                                           ? m_file
                                           : folder / PathFromUtf8(LevelFileName(level.name));
    std::error_code missing;
    if (file != m_file && std::filesystem::exists(file, missing) &&
        !Confirm(this,
                 wxString::Format(_("You already have a level in %s. Replace it?"),
                                  ToWx(PathToUtf8(file.filename()))),
                 _("&Replace")))
        return false;
    if (!WithRetry(this, _("The level has not been saved."), [&] {
            std::filesystem::create_directories(folder);
            WriteFile(file, LevelText(level));
        }))
        return false;

    m_file = file;
    m_savedName = level.name;
    m_draft.MarkSaved();
    SetStatusText(
        wxString::Format(_("Saved as %s. It is in the game's New Game window."), ToWx(PathToUtf8(file))));
    OnDraftChanged();
    return true;
}

void EditorForm::OnSave(wxCommandEvent& /*event*/)
{
    Save();
}

void EditorForm::OnNew(wxCommandEvent& /*event*/)
{
    if (SettleChanges())
        Edit(Draft::Blank(m_type.game));
}

void EditorForm::OnGenerate(wxCommandEvent& /*event*/)
{
    if (SettleChanges())
        Edit(m_type.game.generate(FreshSeed(), m_draft.Cells()));
}

void EditorForm::EditFile(const std::filesystem::path& file)
{
    try
    {
        std::error_code missing;
        const bool isOwn =
            std::filesystem::equivalent(file.parent_path(), m_context.LevelFolder(m_type.game), missing);
        Edit(m_type.game.ReadLevelFile(file), isOwn ? file : std::filesystem::path());
    }
    catch (const InputError& error)
    {
        throw InputError(error.In(PathToUtf8(file)));
    }
}

void EditorForm::OnOpen(wxCommandEvent& /*event*/)
{
    if (const auto file = SettleChanges() ? AskLevelFile(this, m_type.game) : std::nullopt)
        EditFile(*file);
}

void EditorForm::OnDrop(const std::filesystem::path& file)
{
    if (SettleChanges())
        EditFile(file);
}

void EditorForm::OnStartFrom(wxCommandEvent& /*event*/)
{
    if (!SettleChanges())
        return;
    wxDialog dialog(this, wxID_ANY, _("Start from a Level"), wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* gallery =
        new LevelGallery(&dialog, m_context, m_type, ShippedLevel{}, [&] { dialog.EndModal(wxID_OK); });
    dialog.SetSizer(new wxBoxSizer(wxVERTICAL));
    dialog.GetSizer()->Add(gallery, wxSizerFlags(1).Expand().DoubleBorder());
    dialog.GetSizer()->Add(dialog.CreateStdDialogButtonSizer(wxOK | wxCANCEL),
                           wxSizerFlags().Expand().DoubleBorder(wxBOTTOM));
    PlaceWindow(dialog, m_context.GetSettings(), "chooser", {790, 580});
    gallery->SetFocus();
    if (dialog.ShowModal() != wxID_OK)
        return;
    if (const auto& [level, file] = gallery->Selected(); file.empty())
        Edit(MakeSetup(m_type.game, {level}, FreshSeed()).levels.front());
    else
        EditFile(file);
}

void EditorForm::OnSaveSvg(wxCommandEvent& /*event*/)
{
    const wxString name = ToWx(LevelFileName(m_draft.GetLevel().name)).BeforeLast('.');
    if (const auto file = AskFileToSave(this, _("Save as SVG"), {_("SVG pictures"), "svg"}, name))
        LevelSheet(m_type, m_draft.GetLevel(), m_context.GetSprites()).SaveAsSvg(*file);
}

void EditorForm::OnPrint(wxCommandEvent& event)
{
    RunPrintCommand(event.GetId(), this, m_context, [this] {
        return std::make_unique<LevelPrintout>(LevelSheet(m_type, m_draft.GetLevel(), m_context.GetSprites()),
                                               m_context.PageSetup());
    });
}
