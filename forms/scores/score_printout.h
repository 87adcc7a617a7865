// A sheet on paper, with its notes above the first rows.
#pragma once

#include "db/sheets/sheet.h"
#include "forms/drawing/printing.h"

class ScorePrintout : public PagedPrintout
{
public:
    ScorePrintout(const wxString& title, Sheet sheet, const wxPageSetupDialogData& setup);

private:
    int Paginate(wxDC& dc, const wxRect& body) override;
    void DrawPage(wxDC& dc, const wxRect& body, int page) override;

    void MeasureColumns(wxDC& dc, int width);

    /// A name that is wider than its column takes several lines.
    std::vector<wxString> NameLines(wxDC& dc, std::size_t row) const;
    std::vector<wxString> NoteLines(wxDC& dc, int width) const;
    int RowHeight(std::size_t lines) const
    {
        return static_cast<int>(lines) * LineHeight() + LineHeight() / 3;
    }
    void DrawCell(wxDC& dc, const wxString& text, std::size_t column, wxPoint rowCorner) const;

    Sheet m_sheet;
    int m_padding = 0;  ///< On either side of a cell's text.
    std::vector<int> m_widths;
    /// Broken once, for the pages to count on. A letter that no font has may measure differently each time.
    std::vector<wxString> m_noteLines;
    std::vector<std::vector<wxString>> m_nameLines;
    std::vector<std::size_t> m_pageStarts;  ///< The first row of each page, and then the number of rows.
};
