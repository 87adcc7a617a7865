// Printing through the system's dialogs, and the page frame that every printout shares.
#pragma once

#include "forms/drawing/canvas.h"
#include "forms/widgets/app_context.h"

#include <wx/print.h>

class PagedPrintout;

using MakePrintout = std::function<std::unique_ptr<PagedPrintout>()>;

inline constexpr std::array<int, 3> kPrintCommands{wxID_PRINT, wxID_PREVIEW, wxID_PAGE_SETUP};

/// `id` is one of those. Returns whether the pages have gone to a printer.
bool RunPrintCommand(int id, wxWindow* parent, AppContext& context, const MakePrintout& make);

/// For a drawing with sprites, on white paper. A printer need not blend, and may then print their clear parts
/// black. So each sprite is printed as an opaque cutting from a bitmap of the finished drawing.
void PrintWithSprites(wxDC& dc, const wxRect& area, const View& view,
                      const std::function<void(Canvas&)>& draw);

/// Breaks at a space if it can, and never within a character.
std::vector<wxString> Wrapped(wxDC& dc, wxString rest, int room);

/// Pages with a title, the date and a page number, inside the margins.
///
/// Point sizes print differently on each platform. So the scale is chosen from measured text, such that
/// a line has the same height in millimetres everywhere.
class PagedPrintout : public wxPrintout
{
public:
    PagedPrintout(const wxString& title, const wxPageSetupDialogData& setup)
        : wxPrintout(title), m_setup(setup)
    {
    }

    /// Whether the player called the job off as it began, as in the Save dialog of Print to PDF.
    bool WasCancelled() const { return m_wasCancelled; }

protected:
    /// Returns the number of pages.
    virtual int Paginate(wxDC& dc, const wxRect& body) = 0;

    /// Pages count from 0.
    virtual void DrawPage(wxDC& dc, const wxRect& body, int page) = 0;

    int LineHeight() const { return m_lineHeight; }
    static wxFont BodyFont();

private:
    void OnPreparePrinting() override;
    bool OnBeginDocument(int first, int last) override;
    bool OnPrintPage(int page) override;
    bool HasPage(int page) override { return page >= 1 && page <= m_pages; }
    void GetPageInfo(int* first, int* last, int* from, int* to) override;

    /// Scales the device context, and returns the area inside the margins.
    wxRect FitToPage(wxDC& dc);
    wxRect BodyOf(const wxRect& page) const;

    wxPageSetupDialogData m_setup;
    wxFont m_titleFont;
    std::vector<wxString> m_titleLines;
    int m_lineHeight = 1;
    int m_pages = 1;
    bool m_wasCancelled = false;
};

/// The items of kPrintCommands.
void AppendPrintItems(wxMenu& menu);
