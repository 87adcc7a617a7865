#include "db/sheets/score_export.h"

#include "games/core/support/json.h"
#include "games/core/support/text.h"

#include <boost/nowide/utf/convert.hpp>
#include <utf8proc.h>

namespace
{
class RegionalEnglish : public Language
{
public:
    explicit RegionalEnglish(const CsvStyle& style) : m_decimalMark(style.decimalMark) {}

private:
    std::string DecimalMark() const override { return m_decimalMark; }

    std::string m_decimalMark;
};

/// A spreadsheet that expects another separator pays no heed to our quotes, so a cell may begin after any.
std::string Defused(std::string_view text)
{
    std::string safe;
    for (std::size_t index = 0; index < text.size(); ++index)
    {
        const bool beginsCell =
            index == 0 || std::string_view(",;\t\r\n").find(text[index - 1]) != std::string_view::npos;
        const std::size_t first =
            beginsCell ? text.find_first_not_of(" \"\t\r", index) : std::string_view::npos;
        if (first != std::string_view::npos &&
            std::string_view("=+-@").find(text[first]) != std::string_view::npos)
            safe += '\'';
        safe += text[index];
    }
    return safe;
}

std::string SpreadsheetLine(std::vector<std::string> cells, const std::string& separator)
{
    for (std::string& cell : cells)
        if (cell = Defused(cell); cell.find_first_of("\";\t\r\n" + separator) != std::string::npos)
            cell = '"' + ReplaceAll(cell, "\"", "\"\"") + '"';
    return Join(cells, separator);
}

std::string CsvLine(std::vector<std::string> cells, const CsvStyle& style)
{
    return SpreadsheetLine(std::move(cells), style.separator) + "\r\n";
}

/// A teacher's spreadsheet may count on the date's place, so only the first release's figures come before it.
std::vector<std::string> HeadingsOfAll(std::span<const ScoreSheet> sheets)
{
    constexpr std::array beforeDate{"ms", "score", "level", "wins", "rating", "days", "difficulty", "moves"};
    std::vector<std::string> headings{"Game", "Table", "Rank", "Name", "Date"};
    const auto add = [&](std::string_view heading, bool isBeforeDate) {
        if (!heading.empty() && std::ranges::count(headings, heading) == 0)
            headings.emplace(isBeforeDate ? std::ranges::find(headings, "Date") : headings.end(), heading);
    };
    for (const ScoreSheet& sheet : sheets)
        for (const ScoreColumn& column : sheet.GetGame().scores.columns)
            add(column.title.English(), std::ranges::count(beforeDate, column.key) > 0);
    for (const ScoreSheet& sheet : sheets)
        add(sheet.GetGame().scores.levelColumn.English(), false);
    for (const ScoreSheet& sheet : sheets)
        for (const std::string& heading : sheet.Headings())
            add(heading, false);
    return headings;
}

std::size_t TerminalWidth(const std::string& text)
{
    std::size_t width = 0;
    for (const char32_t character :
         boost::nowide::utf::convert_string<char32_t>(text.data(), text.data() + text.size()))
        width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)));
    return width;
}
}

std::string PlainTable(const Sheet& sheet)
{
    std::vector<std::vector<std::string>> lines{sheet.Headings()};
    for (std::size_t row = 0; row < sheet.RowCount(); ++row)
        lines.push_back(sheet.Cells(row));

    for (std::size_t column = 0; column < sheet.ColumnCount(); ++column)
    {
        std::size_t width = 0;
        for (const auto& line : lines)
            width = std::max(width, TerminalWidth(line[column]));
        for (auto& line : lines)
            line[column].insert(sheet.IsNumeric(column) ? 0 : line[column].size(),
                                width - TerminalWidth(line[column]), ' ');
    }
    std::string text = sheet.Title().English() + "\n";
    for (const auto& line : lines)
    {
        text += Join(line, "  ");
        text.erase(text.find_last_not_of(' ') + 1).append("\n");
    }
    return text;
}

std::string SheetCsv(const Sheet& sheet, const CsvStyle& style)
{
    std::string csv = "\uFEFF" + CsvLine(sheet.Headings(), style);
    for (std::size_t row = 0; row < sheet.RowCount(); ++row)
        csv += CsvLine(sheet.Cells(row, RegionalEnglish(style)), style);
    return csv;
}

std::string SheetJson(const Sheet& sheet)
{
    Json array = Json::array();
    for (std::size_t row = 0; row < sheet.RowCount(); ++row)
        for (std::size_t column = 0; column < sheet.ColumnCount(); ++column)
            array[row][sheet.Heading(column).English()] = sheet.IsNumeric(column)
                                                              ? Json(sheet.Number(row, column))
                                                              : Json(sheet.Text(row, column).English());
    return JsonText(array) + "\n";
}

std::string ScoresCsv(std::span<const ScoreSheet> sheets, const CsvStyle& style)
{
    const std::vector<std::string> headings = HeadingsOfAll(sheets);
    std::string csv = "\uFEFF" + CsvLine(headings, style);
    for (const ScoreSheet& sheet : sheets)
        for (std::size_t row = 0; row < sheet.RowCount(); ++row)
        {
            std::vector<std::string> cells{sheet.GetGame().id, sheet.TableTitle()};
            cells.resize(headings.size());
            for (std::size_t column = 0; column < sheet.ColumnCount(); ++column)
                cells[static_cast<std::size_t>(std::ranges::find(headings, sheet.Heading(column).English()) -
                                               headings.begin())] =
                    sheet.Text(row, column).In(RegionalEnglish(style));
            csv += CsvLine(cells, style);
        }
    return csv;
}

std::string RowsForClipboard(const Sheet& sheet, const std::vector<std::size_t>& rows,
                             const Language& language)
{
    std::string text;
    for (const std::size_t row : rows)
        text += SpreadsheetLine(sheet.Cells(row, language), "\t") + "\n";
    return text;
}

std::string ScoresJson(std::span<const ScoreSheet> sheets)
{
    Json array = Json::array();
    for (const ScoreSheet& sheet : sheets)
        for (std::size_t index = 0; index < sheet.RowCount(); ++index)
        {
            const ScoreRow& row = sheet.Row(index);
            Json object{{"game", sheet.GetGame().id},
                        {"table", sheet.TableTitle()},
                        {"table_key", sheet.Table().id.Key()},
                        {"rank", row.rank},
                        {"name", row.name},
                        {"score", row.values.score}};
            for (const ScoreColumn& column : sheet.FigureColumns())
                object[column.key] = column.value(row.values);
            object["date"] = UtcDateText(row.playedAt);
            if (const Phrase title = sheet.GetGame().scores.levelColumn; !title.IsEmpty())
                object[Lowercase(title.English())] = row.level;
            if (const auto against = sheet.GetGame().scores.against)
                object["against"] = against(row.values).English();
            object["played_by"] = PlayedByText(row.playedBy).English();
            object["unproven"] = row.isUnproven;
            array.push_back(std::move(object));
        }
    return JsonText(array) + "\n";
}

std::string ScoresPlainText(std::span<const ScoreSheet> sheets)
{
    std::vector<std::string> tables(sheets.size());
    std::ranges::transform(sheets, tables.begin(), PlainTable);
    return tables.empty() ? "No scores yet.\n" : Join(tables, "\n");
}
