// Message boxes, and the ways in which a window is given a file.
#pragma once

#include "forms/widgets/wx_text.h"
#include "games/core/support/failure.h"

#include <functional>
#include <optional>

class wxWindow;

/// A message of the rules, or the cause of a failure, as a sentence.
wxString Sentence(const Message& message);
wxString Sentence(const std::exception& error);

void ShowInformation(wxWindow* parent, const wxString& title, const wxString& message);
void ShowProblem(wxWindow* parent, const wxString& message);
void ShowAbout(wxWindow* parent);

/// The safe answer is the default.
bool Confirm(wxWindow* parent, const wxString& question, const wxString& action,
             const wxString& safeAnswer = _("Cancel"));

/// Runs the operation until it works or the player gives up. Returns whether it worked.
bool WithRetry(wxWindow* parent, const wxString& failure, const std::function<void()>& operation);

struct FileKind
{
    wxString description;
    std::vector<std::string> extensions;  ///< A file is saved with the first.
};

std::optional<std::filesystem::path> AskFileToOpen(wxWindow* parent, const wxString& title,
                                                   const FileKind& kind);
/// These two are empty if the dialog is cancelled.
std::vector<std::filesystem::path> AskFilesToOpen(wxWindow* parent, const wxString& title,
                                                  const FileKind& kind);
std::vector<std::filesystem::path> AskFolder(wxWindow* parent, const wxString& title,
                                             const std::filesystem::path& first = {});
std::optional<std::filesystem::path> AskFileToSave(wxWindow* parent, const wxString& title,
                                                   const FileKind& kind, const wxString& name,
                                                   const std::filesystem::path& folder = {});

void CopyToClipboard(const wxString& text);

/// Calls `onDrop` with the first of the files that are dropped anywhere on the window.
void AcceptDroppedFile(wxWindow& window, const std::function<void(const std::filesystem::path&)>& onDrop);
