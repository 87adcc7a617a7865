#include "forms/widgets/messages.h"

#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <wx/clipbrd.h>
#include <wx/dirdlg.h>
#include <wx/filedlg.h>
#include <wx/msgdlg.h>
#include <wx/stdpaths.h>

namespace
{
wxString Wildcard(const FileKind& kind)
{
    const wxString patterns = ToWx("*." + Join(kind.extensions, ";*."));
    return wxString::Format("%s (%s)|%s|%s|%s", kind.description, patterns, patterns, _("All files"),
                            wxFileSelectorDefaultWildcardStr);
}
}

wxString Sentence(const Message& message)
{
    wxString text = Worded(message);
    const bool beginsWithFile = text.BeforeFirst(' ').find_first_of("./\\") != wxString::npos;
    if (!beginsWithFile)
        text = text.Left(1).Upper() + text.Mid(1);
    return text.EndsWith(".") ? text : text + ".";
}

wxString Sentence(const std::exception& error)
{
    return Sentence(CauseOf(error));
}

void ShowInformation(wxWindow* parent, const wxString& title, const wxString& message)
{
    wxMessageDialog(parent, message, title, wxOK | wxICON_INFORMATION).ShowModal();
}

void ShowProblem(wxWindow* parent, const wxString& message)
{
    wxMessageDialog(parent, message, _("Formcade Problem"), wxOK | wxICON_WARNING).ShowModal();
}

void ShowAbout(wxWindow* parent)
{
    ShowInformation(
        parent, _("About Formcade"),
        wxString::Format(
            _("Formcade %s\n\nFree software under the MIT licence. Made with wxWidgets, SQLite and SDL2; "
              "the world map is from Natural Earth. The notices are in the licenses folder."),
            FORMCADE_VERSION));
}

bool Confirm(wxWindow* parent, const wxString& question, const wxString& action, const wxString& safeAnswer)
{
    // On Windows, Escape answers only a box that has a Cancel button.
    wxMessageDialog box(parent, question, _("Please Confirm"),
                        wxOK | wxCANCEL | wxCANCEL_DEFAULT | wxICON_WARNING);
    box.SetOKCancelLabels(action, safeAnswer);
    return box.ShowModal() == wxID_OK;
}

bool WithRetry(wxWindow* parent, const wxString& failure, const std::function<void()>& operation)
{
    for (;;)
    {
        wxString cause;
        try
        {
            operation();
            return true;
        }
        catch (const std::runtime_error& error)
        {
            cause = Sentence(error);
        }
        wxMessageDialog box(parent, failure + "\n\n" + cause, _("Formcade Problem"),
                            wxOK | wxCANCEL | wxICON_WARNING);
        box.SetOKCancelLabels(_("&Retry"), _("&Give Up"));
        if (box.ShowModal() != wxID_OK)
            return false;
    }
}

std::optional<std::filesystem::path> AskFileToOpen(wxWindow* parent, const wxString& title,
                                                   const FileKind& kind)
{
    wxFileDialog dialog(parent, title, {}, {}, Wildcard(kind), wxFD_OPEN | wxFD_FILE_MUST_EXIST);
    if (dialog.ShowModal() != wxID_OK)
        return std::nullopt;
    return ToPath(dialog.GetPath());
}

std::vector<std::filesystem::path> AskFilesToOpen(wxWindow* parent, const wxString& title,
                                                  const FileKind& kind)
{
    wxFileDialog dialog(parent, title, {}, {}, Wildcard(kind),
                        wxFD_OPEN | wxFD_FILE_MUST_EXIST | wxFD_MULTIPLE);
    wxArrayString names;
    if (dialog.ShowModal() == wxID_OK)
        dialog.GetPaths(names);
    std::vector<std::filesystem::path> files(names.size());
    std::transform(names.begin(), names.end(), files.begin(), ToPath);
    return files;
}

std::vector<std::filesystem::path> AskFolder(wxWindow* parent, const wxString& title,
                                             const std::filesystem::path& first)
{
    wxDirDialog dialog(parent, title,
                       first.empty() ? wxStandardPaths::Get().GetDocumentsDir() : ToWx(PathToUtf8(first)),
                       wxDD_DEFAULT_STYLE | wxDD_DIR_MUST_EXIST);
    if (dialog.ShowModal() != wxID_OK)
        return {};
    return {ToPath(dialog.GetPath())};
}

std::optional<std::filesystem::path> AskFileToSave(wxWindow* parent, const wxString& title,
                                                   const FileKind& kind, const wxString& name,
                                                   const std::filesystem::path& folder)
{
    wxFileDialog dialog(parent, title, ToWx(PathToUtf8(folder)), name + "." + ToWx(kind.extensions.front()),
                        Wildcard(kind), wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    if (dialog.ShowModal() != wxID_OK)
        return std::nullopt;
    // GTK adds no extension, and Windows none to a name that has a dot. Neither has then asked about that
    // file.
    std::filesystem::path file = ToPath(dialog.GetPath());
    if (std::ranges::count(kind.extensions, ExtensionOf(file)) > 0)
        return file;
    file += "." + kind.extensions.front();
    if (std::error_code ignored; std::filesystem::exists(file, ignored) &&
                                 !Confirm(parent,
                                          wxString::Format(_("There is already a file %s. Replace it?"),
                                                           ToWx(PathToUtf8(file.filename()))),
                                          _("&Replace")))
        return std::nullopt;
    return file;
}

void CopyToClipboard(const wxString& text)
{
    const wxClipboardLocker clipboard;
    if (!clipboard || !wxTheClipboard->SetData(new wxTextDataObject(text)))
        throw Failure(Message("another program is using the clipboard; try again"));
    wxTheClipboard->Flush();  // or the text would go when the program does
}
