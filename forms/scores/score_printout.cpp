#include "forms/scores/score_printout.h"

#include "forms/widgets/wx_text.h"

#include <numeric>
#include <wx/dc.h>

ScorePrintout::ScorePrintout(const wxString& title, Sheet sheet, const wxPageSetupDialogData& setup)
    : PagedPrintout(title, setup), m_sheet(std::move(sheet))
{
}

/// With many columns, the room between them gives way before the name does.
void ScorePrintout::MeasureColumns(wxDC& dc, int width)
{
    const wxDCFontChanger bold(dc, BodyFont().Bold());
    m_widths.assign(m_sheet.ColumnCount(), 0);
    for (std::size_t column = 0; column < m_widths.size(); ++column)
        if (column != Sheet::kNameColumn)
            m_widths[column] =
                std::max(dc.GetTextExtent(ToWx(m_sheet.LongestText(column, PlayersLanguage()))).x,
                         dc.GetTextExtent(Worded(m_sheet.Heading(column))).x);

    const int spare = width - std::accumulate(m_widths.begin(), m_widths.end(), 0);
    const int edges = 2 * static_cast<int>(m_widths.size());
    m_padding = std::clamp((spare - 7 * LineHeight()) / edges, LineHeight() / 5, LineHeight());
    m_widths[Sheet::kNameColumn] = std::max(2 * LineHeight(), spare - edges * m_padding);
    for (int& each : m_widths)
        each += 2 * m_padding;
}

std::vector<wxString> ScorePrintout::NameLines(wxDC& dc, std::size_t row) const
{
    return Wrapped(dc, Worded(m_sheet.Text(row, Sheet::kNameColumn)),
                   m_widths[Sheet::kNameColumn] - 2 * m_padding);
}

/// Any notes end with an empty line.
std::vector<wxString> ScorePrintout::NoteLines(wxDC& dc, int width) const
{
    std::vector<wxString> lines;
    for (const Message& note : m_sheet.Notes())
        std::ranges::move(Wrapped(dc, Worded(note), width), std::back_inserter(lines));
    if (!lines.empty())
        lines.emplace_back();
    return lines;
}

int ScorePrintout::Paginate(wxDC& dc, const wxRect& body)
{
    MeasureColumns(dc, body.width);
    m_pageStarts = {0};
    m_noteLines = NoteLines(dc, body.width);
    m_nameLines.clear();
    int used = static_cast<int>(m_noteLines.size()) * LineHeight() + RowHeight(1);
    for (std::size_t row = 0; row < m_sheet.RowCount(); ++row)
    {
        const int height = RowHeight(m_nameLines.emplace_back(NameLines(dc, row)).size());
        if (used + height > body.height && row > m_pageStarts.back())
        {
            m_pageStarts.push_back(row);
            used = RowHeight(1);
        }
        used += height;
    }
    m_pageStarts.push_back(m_sheet.RowCount());
    return static_cast<int>(m_pageStarts.size()) - 1;
}

void ScorePrintout::DrawCell(wxDC& dc, const wxString& text, std::size_t column, wxPoint rowCorner) const
{
    const int left = std::accumulate(m_widths.begin(), m_widths.begin() + static_cast<std::ptrdiff_t>(column),
                                     rowCorner.x);
    const int x = m_sheet.IsNumeric(column) ? left + m_widths[column] - m_padding - dc.GetTextExtent(text).x
                                            : left + m_padding;
    // A character that no font has may come out at any size.
    const wxDCClipper cell(dc, left, rowCorner.y, m_widths[column], RowHeight(1));
    dc.DrawText(text, x, rowCorner.y + LineHeight() / 6);
}

void ScorePrintout::DrawPage(wxDC& dc, const wxRect& body, int page)
{
    MeasureColumns(dc, body.width);  // a preview's scale differs from page to page as it zooms
    wxPoint corner = body.GetTopLeft();
    if (page == 0)
        for (const wxString& line : m_noteLines)
            dc.DrawText(line, corner.x, std::exchange(corner.y, corner.y + LineHeight()));
    const auto endRow = [&](std::size_t lines, const wxColour& rule) {
        corner.y += RowHeight(lines);
        dc.SetPen(wxPen(rule, std::max(1, LineHeight() / 30)));
        dc.DrawLine(body.x, corner.y, body.GetRight(), corner.y);
    };

    dc.SetFont(BodyFont().Bold());
    for (std::size_t column = 0; column < m_sheet.ColumnCount(); ++column)
        DrawCell(dc, Worded(m_sheet.Heading(column)), column, corner);
    endRow(1, *wxBLACK);

    dc.SetFont(BodyFont());
    const auto index = static_cast<std::size_t>(page);
    for (std::size_t row = m_pageStarts.at(index); row < m_pageStarts.at(index + 1); ++row)
    {
        for (std::size_t column = 0; column < m_sheet.ColumnCount(); ++column)
            if (column != Sheet::kNameColumn)
                DrawCell(dc, Worded(m_sheet.Text(row, column)), column, corner);
        const std::vector<wxString>& lines = m_nameLines[row];
        for (int y = corner.y; const wxString& line : lines)
            DrawCell(dc, line, Sheet::kNameColumn, {corner.x, std::exchange(y, y + LineHeight())});
        endRow(lines.size(), {205, 205, 205});
    }
}
