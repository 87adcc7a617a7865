#include "forms/scores/score_printout.h"

#include "forms/widgets/wx_text.h"

#include <numeric>
#include <wx/dc.h>

ScorePrintout::ScorePrintout(ScoreSheet sheet, const wxPageSetupDialogData& setup)
    : PagedPrintout(wxString::Format(_("High Scores - %s"), ToWx(sheet.Title())), setup),
      m_sheet(std::move(sheet))
{
}

void ScorePrintout::MeasureColumns(wxDC& dc, int width)
{
    const wxDCFontChanger bold(dc, BodyFont().Bold());
    m_widths.assign(m_sheet.ColumnCount(), 0);
    for (std::size_t column = 0; column < m_widths.size(); ++column)
    {
        if (column == ScoreSheet::kNameColumn)
            continue;
        std::string longest;
        for (std::size_t row = 0; row < m_sheet.RowCount(); ++row)
            if (std::string text = m_sheet.Text(row, column); text.size() > longest.size())
                longest = std::move(text);
        m_widths[column] = std::max(dc.GetTextExtent(ToWx(longest)).x,
                                    dc.GetTextExtent(Translated(m_sheet.Heading(column))).x) +
                           2 * LineHeight();
    }
    m_widths[ScoreSheet::kNameColumn] =
        std::max(4 * LineHeight(), width - std::accumulate(m_widths.begin(), m_widths.end(), 0));
}

std::vector<wxString> ScorePrintout::NameLines(wxDC& dc, std::size_t row) const
{
    const int room = m_widths[ScoreSheet::kNameColumn] - 2 * LineHeight();
    const auto isSecondHalf = [](wxUniChar unit) {
        return unit.GetValue() >= 0xDC00 && unit.GetValue() <= 0xDFFF;
    };
    std::vector<wxString> lines;
    for (wxString rest = ToWx(m_sheet.Row(row).name); !rest.empty(); rest = rest.Mid(lines.back().length()))
    {
        std::size_t length = rest.length();
        while (length > 2 && (dc.GetTextExtent(rest.Left(length)).x > room ||
                              (length < rest.length() && isSecondHalf(rest[length]))))
            --length;
        if (const std::size_t space = rest.rfind(' ', length - 1);
            length < rest.length() && space != wxString::npos)
            length = space + 1;
        lines.push_back(rest.Left(length));
    }
    return lines;
}

int ScorePrintout::Paginate(wxDC& dc, const wxRect& body)
{
    MeasureColumns(dc, body.width);
    m_pageStarts = {0};
    int used = RowHeight(1);
    for (std::size_t row = 0; row < m_sheet.RowCount(); ++row)
    {
        const int height = RowHeight(NameLines(dc, row).size());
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
    const int x = m_sheet.IsNumeric(column)
                      ? left + m_widths[column] - LineHeight() - dc.GetTextExtent(text).x
                      : left + LineHeight();
    // A character that no font has may come out at any size.
    const wxDCClipper cell(dc, left, rowCorner.y, m_widths[column], RowHeight(1));
    dc.DrawText(text, x, rowCorner.y + LineHeight() / 6);
}

void ScorePrintout::DrawPage(wxDC& dc, const wxRect& body, int page)
{
    MeasureColumns(dc, body.width);  // a preview's scale differs from page to page as it zooms
    wxPoint corner = body.GetTopLeft();
    const auto endRow = [&](std::size_t lines, const wxColour& rule) {
        corner.y += RowHeight(lines);
        dc.SetPen(wxPen(rule, std::max(1, LineHeight() / 30)));
        dc.DrawLine(body.x, corner.y, body.GetRight(), corner.y);
    };

    dc.SetFont(BodyFont().Bold());
    for (std::size_t column = 0; column < m_sheet.ColumnCount(); ++column)
        DrawCell(dc, Translated(m_sheet.Heading(column)), column, corner);
    endRow(1, *wxBLACK);

    dc.SetFont(BodyFont());
    const auto index = static_cast<std::size_t>(page);
    for (std::size_t row = m_pageStarts.at(index); row < m_pageStarts.at(index + 1); ++row)
    {
        for (std::size_t column = 0; column < m_sheet.ColumnCount(); ++column)
            if (column != ScoreSheet::kNameColumn)
                DrawCell(dc, ToWx(m_sheet.Text(row, column)), column, corner);
        const std::vector<wxString> lines = NameLines(dc, row);
        for (int y = corner.y; const wxString& line : lines)
            DrawCell(dc, line, ScoreSheet::kNameColumn, {corner.x, std::exchange(y, y + LineHeight())});
        endRow(lines.size(), {205, 205, 205});
    }
}
