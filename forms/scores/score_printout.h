// A sheet on paper, with its notes above the first rows.
#pragma once

#include "db/sheets/sheet.h"
#include "forms/drawing/printing.h"

/// Columns that do not fit across a page go on to further pages, which repeat the rank and the name.
class ScorePrintout : public PagedPrintout
{
public:
    ScorePrintout(const wxString& title, Sheet sheet, const wxPageSetupDialogData& setup);

private:
    using Lines = std::vector<wxString>;

    /// The columns that stand side by side. Its texts are broken once, for the pages to count on, as a letter
    /// that no font has may measure differently each time.
    struct Band
    {
        std::vector<std::size_t> columns;
        std::vector<Lines> headings;
        std::vector<Lines> names;  ///< By row.
    };

    struct Page
    {
        std::size_t band = 0;
        std::size_t firstRow = 0;
        std::size_t endRow = 0;
    };

    int Paginate(wxDC& dc, const wxRect& body) override;
    void DrawPage(wxDC& dc, const wxRect& body, int page) override;

    int LeastWidth(wxDC& dc, std::size_t column) const;
    void FindBands(wxDC& dc, int width);
    void MeasureColumns(wxDC& dc, const Band& band, int width);
    void PaginateBand(wxDC& dc, const wxRect& body, std::size_t index);
    wxFont CellFont() const { return BodyFont().Scaled(m_scale); }
    int CellLine() const { return static_cast<int>(static_cast<float>(LineHeight()) * m_scale); }
    int RowHeight(std::size_t lines) const { return static_cast<int>(lines) * CellLine() + CellLine() / 3; }
    /// Returns its height.
    int DrawRow(wxDC& dc, const Band& band, const std::vector<Lines>& cells, wxPoint corner) const;

    Sheet m_sheet;
    Lines m_noteLines;
    std::vector<Band> m_bands;
    std::vector<Page> m_pages;
    float m_scale = 1;
    int m_padding = 0;          ///< On either side of a cell's text.
    std::vector<int> m_widths;  ///< Of the band that was last measured.
};
