// How scores leave the score window and the standings (on paper, as CSV, as a replay), and how others come
// in.
#pragma once

#include "db/sheets/score_export.h"
#include "forms/widgets/app_context.h"

#include <wx/menu.h>

/// No stock id, which would bring a shortcut of its own on GTK.
inline constexpr int kExportId = wxID_HIGHEST + 100;

/// A File menu that begins with the print commands and Export.
wxMenu* NewSheetFileMenu();

/// The file's suggested name is made from `subject`. Returns whether it has been written.
bool AskAndExportCsv(wxWindow* parent, const std::string& subject,
                     const std::function<std::string(const CsvStyle&)>& csv);

/// One that was saved with no name is given the row's. Throws InputError if there is none that can be read.
std::string ReplayOfRow(AppContext& context, const ScoreRow& row);

enum class MergeSource
{
    Files,
    Folder
};

/// Returns false if nothing was chosen.
bool AskAndMerge(wxWindow* parent, AppContext& context, MergeSource source);
/// For a file that has been opened like any other. Returns false if the player says no.
bool OfferToMerge(wxWindow* parent, AppContext& context, const std::filesystem::path& file);
