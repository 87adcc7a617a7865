// A plain editor for a Python bot, as a school's PC may have no other.
#pragma once

#include "forms/play/settings.h"

#include <filesystem>
#include <wx/frame.h>

class CodeBox;

class ProgramEditor : public wxFrame
{
public:
    /// Opens the file, or brings its open editor forward. `onRun` is called for F5. Throws InputError.
    static void Present(Settings& settings, const std::filesystem::path& file, std::optional<long> line,
                        std::function<void()> onRun);
    /// For when the file is about to be run. Returns false if the user would rather not save it.
    static bool SaveIfOpen(const std::filesystem::path& file);
    /// Returns false if the user keeps one open.
    static bool CloseAll(bool mustClose);

private:
    ProgramEditor(Settings& settings, std::filesystem::path file, const std::string& text,
                  std::function<void()> onRun);

    void OnActivate(wxActivateEvent& event);
    void OnClose(wxCloseEvent& event);

    std::string TextOnDisk() const;
    bool HasChanges() const;
    bool Save();
    void ShowPlace();

    std::filesystem::path m_file;
    std::string m_saved;  ///< As it was last read or written.
    CodeBox* m_text;
};
