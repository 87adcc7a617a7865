// Score sheets as text for other programs.
#pragma once

#include "db/sheets/score_sheet.h"

#include <span>

/// One table for all the sheets. It begins with a byte-order mark, which Excel needs to read UTF-8.
/// A name that a spreadsheet would run as a formula gets a leading apostrophe.
std::string ScoresCsv(std::span<const ScoreSheet> sheets);

/// Some rows, separated by tabs, to paste into a spreadsheet or a letter.
std::string ScoresForClipboard(const ScoreSheet& sheet, const std::vector<std::size_t>& rows);

std::string ScoresJson(std::span<const ScoreSheet> sheets);

/// Aligned for a terminal.
std::string ScoresPlainText(std::span<const ScoreSheet> sheets);
