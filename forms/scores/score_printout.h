// A score sheet on paper.
#pragma once

#include "db/sheets/score_sheet.h"
#include "forms/drawing/printing.h"

class ScorePrintout : public PagedPrintout
{
public:
    ScorePrintout(ScoreSheet sheet, const wxPageSetupDialogData& setup);

private:
    int Paginate(wxDC& dc, const wxRect& body) override;
    void DrawPage(wxDC& dc, const wxRect& body, int page) override;

    void MeasureColumns(wxDC& dc, int width);

    /// A name that is wider than its column takes several lines.
    std::vector<wxString> NameLines(wxDC& dc, std::size_t row) const;
    int RowHeight(std::size_t lines) const
    {
        return static_cast<int>(lines) * LineHeight() + LineHeight() / 3;
    }
    void DrawCell(wxDC& dc, const wxString& text, std::size_t column, wxPoint rowCorner) const;

    ScoreSheet m_sheet;
    std::vector<int> m_widths;
    std::vector<std::size_t> m_pageStarts;  ///< The first row of each page, and then the number of rows.
};
