// Sheets as text for other programs. All but the clipboard's are in English, as scripts read them.
#pragma once

#include "db/sheets/score_sheet.h"

#include <span>

/// How a region's spreadsheets expect CSV.
struct CsvStyle
{
    std::string separator = ",";
    std::string decimalMark = ".";
};

/// Aligned for a terminal, under its title.
std::string PlainTable(const Sheet& sheet);
/// It begins with a byte-order mark, which Excel needs to read UTF-8. A name that a spreadsheet would run as
/// a formula, even one that splits it at another separator, gets an apostrophe there.
std::string SheetCsv(const Sheet& sheet, const CsvStyle& style = {});
/// An object for each row, with the headings for keys.
std::string SheetJson(const Sheet& sheet);
/// Some rows, separated by tabs, to paste into a spreadsheet or a letter.
std::string RowsForClipboard(const Sheet& sheet, const std::vector<std::size_t>& rows,
                             const Language& language = {});

/// Like those, for several tables of scores. In CSV and JSON, each row names its game and table.
std::string ScoresPlainText(std::span<const ScoreSheet> sheets);
std::string ScoresCsv(std::span<const ScoreSheet> sheets, const CsvStyle& style = {});
std::string ScoresJson(std::span<const ScoreSheet> sheets);
