#include "forms/scores/score_printout.h"

#include "forms/widgets/wx_text.h"

#include <numeric>
#include <wx/dc.h>

namespace
{
/// A wide sheet is set smaller, but no smaller than can be read.
constexpr std::array kPrintScales{1.0F, 0.85F, 0.7F};
/// In heights of a line.
constexpr int kRoomForName = 8;
constexpr int kWidestHeading = 5;

std::size_t MostLines(const std::vector<std::vector<wxString>>& cells)
{
    return std::max<std::size_t>(1, std::ranges::max(cells, {}, &std::vector<wxString>::size).size());
}
}

ScorePrintout::ScorePrintout(const wxString& title, Sheet sheet, const wxPageSetupDialogData& setup)
    : PagedPrintout(title, setup), m_sheet(std::move(sheet))
{
}

/// A long heading takes several lines.
int ScorePrintout::LeastWidth(wxDC& dc, std::size_t column) const
{
    if (column == Sheet::kNameColumn)
        return 0;
    const wxDCFontChanger plain(dc, CellFont());
    const int cells = dc.GetTextExtent(ToWx(m_sheet.LongestText(column, PlayersLanguage()))).x;
    const wxDCFontChanger bold(dc, CellFont().Bold());
    return std::max(cells, std::min(kWidestHeading * CellLine(),
                                    dc.GetTextExtent(Worded(m_sheet.Heading(column))).x)) +
           1;
}

void ScorePrintout::FindBands(wxDC& dc, int width)
{
    const int gap = 2 * (CellLine() / 5);
    const int room = width - LeastWidth(dc, 0) - kRoomForName * CellLine() - 2 * gap;
    const Band bare{{0, Sheet::kNameColumn}};
    m_bands = {bare};
    int used = 0;
    for (std::size_t column = bare.columns.size(); column < m_sheet.ColumnCount(); ++column)
    {
        const int needed = LeastWidth(dc, column) + gap;
        if (used > 0 && used + needed > room)
        {
            m_bands.push_back(bare);
            used = 0;
        }
        m_bands.back().columns.push_back(column);
        used += needed;
    }
}

/// With many columns, the room between them gives way before the name does.
void ScorePrintout::MeasureColumns(wxDC& dc, const Band& band, int width)
{
    m_widths.resize(band.columns.size());
    std::ranges::transform(band.columns, m_widths.begin(),
                           [&](std::size_t column) { return LeastWidth(dc, column); });
    const int spare = width - std::accumulate(m_widths.begin(), m_widths.end(), 0);
    const int edges = 2 * static_cast<int>(m_widths.size());
    m_padding = std::clamp((spare - (kRoomForName + 1) * CellLine()) / edges, CellLine() / 5, CellLine());
    m_widths[Sheet::kNameColumn] = std::max(2 * CellLine(), spare - edges * m_padding);
}

void ScorePrintout::PaginateBand(wxDC& dc, const wxRect& body, std::size_t index)
{
    Band& band = m_bands[index];
    MeasureColumns(dc, band, body.width);
    for (std::size_t place = 0; const std::size_t column : band.columns)
    {
        const wxDCFontChanger bold(dc, CellFont().Bold());
        band.headings.push_back(Wrapped(dc, Worded(m_sheet.Heading(column)), m_widths[place++]));
    }
    const int headings = RowHeight(MostLines(band.headings));
    int used = headings + (index == 0 ? static_cast<int>(m_noteLines.size()) * LineHeight() : 0);
    m_pages.push_back({index});
    for (std::size_t row = 0; row < m_sheet.RowCount(); m_pages.back().endRow = ++row)
    {
        band.names.push_back(
            Wrapped(dc, Worded(m_sheet.Text(row, Sheet::kNameColumn)), m_widths[Sheet::kNameColumn]));
        const int height = RowHeight(band.names.back().size());
        if (used + height > body.height && row > m_pages.back().firstRow)
        {
            m_pages.push_back({index, row});
            used = headings;
        }
        used += height;
    }
}

int ScorePrintout::Paginate(wxDC& dc, const wxRect& body)
{
    m_noteLines.clear();
    for (const Message& note : m_sheet.Notes())
        std::ranges::move(Wrapped(dc, Worded(note), body.width), std::back_inserter(m_noteLines));
    if (!m_noteLines.empty())
        m_noteLines.emplace_back();

    for (const float scale : kPrintScales)
    {
        m_scale = scale;
        FindBands(dc, body.width);
        if (m_bands.size() == 1)
            break;
    }
    const wxDCFontChanger plain(dc, CellFont());
    m_pages.clear();
    for (std::size_t band = 0; band < m_bands.size(); ++band)
        PaginateBand(dc, body, band);
    return static_cast<int>(m_pages.size());
}

int ScorePrintout::DrawRow(wxDC& dc, const Band& band, const std::vector<Lines>& cells, wxPoint corner) const
{
    for (std::size_t place = 0; place < cells.size(); corner.x += m_widths[place++] + 2 * m_padding)
        for (int y = corner.y; const wxString& line : cells[place])
        {
            const int indent =
                m_sheet.IsNumeric(band.columns[place]) ? m_widths[place] - dc.GetTextExtent(line).x : 0;
            // A character that no font has may come out at any size.
            const wxDCClipper cell(dc, corner.x, y, m_widths[place] + 2 * m_padding, RowHeight(1));
            dc.DrawText(line, corner.x + m_padding + indent, y + CellLine() / 6);
            y += CellLine();
        }
    return RowHeight(MostLines(cells));
}

void ScorePrintout::DrawPage(wxDC& dc, const wxRect& body, int page)
{
    const auto& [index, firstRow, endRow] = m_pages.at(static_cast<std::size_t>(page));
    const Band& band = m_bands[index];
    MeasureColumns(dc, band, body.width);  // a preview's scale differs from page to page as it zooms
    wxPoint corner = body.GetTopLeft();
    if (page == 0)
        for (const wxString& line : m_noteLines)
            dc.DrawText(line, corner.x, std::exchange(corner.y, corner.y + LineHeight()));
    const auto drawRow = [&](const std::vector<Lines>& cells, const wxColour& rule) {
        corner.y += DrawRow(dc, band, cells, corner);
        dc.SetPen(wxPen(rule, std::max(1, CellLine() / 30)));
        dc.DrawLine(body.x, corner.y, body.GetRight(), corner.y);
    };

    dc.SetFont(CellFont().Bold());
    drawRow(band.headings, *wxBLACK);
    dc.SetFont(CellFont());
    for (std::size_t row = firstRow; row < endRow; ++row)
    {
        std::vector<Lines> cells;
        cells.reserve(band.columns.size());
        for (const std::size_t column : band.columns)
            cells.push_back(column == Sheet::kNameColumn ? band.names[row]
                                                         : Lines{Worded(m_sheet.Text(row, column))});
        drawRow(cells, {205, 205, 205});
    }
}
