#include "forms/drawing/printing.h"

#include "forms/widgets/languages.h"
#include "forms/widgets/messages.h"
#include "games/core/support/text.h"

#include <wx/datetime.h>
#include <wx/display.h>
#include <wx/log.h>
#include <wx/menu.h>
#include <wx/printdlg.h>

#ifdef __WXMSW__
#include <wx/msw/wrapwin.h>
// Only after the Windows headers:
#include <winspool.h>
#endif

namespace
{
constexpr double kLineInMm = 4.4;
/// A level's name has no limit, and the page needs room for more than its title.
constexpr std::size_t kLongestTitle = 400;

/// GTK's dialog can always print to a file, but Windows can do nothing without a printer.
bool RequirePrinter([[maybe_unused]] wxWindow* parent)
{
#ifdef __WXMSW__
    DWORD bytes = 0;
    DWORD count = 0;
    EnumPrintersW(PRINTER_ENUM_LOCAL | PRINTER_ENUM_CONNECTIONS, nullptr, 4, nullptr, 0, &bytes, &count);
    if (bytes == 0)
    {
        ShowProblem(parent, _("No printer is installed. Add one in Windows Settings, under Printers and "
                              "scanners, then try again."));
        return false;
    }
#endif
    return true;
}

void ShowPrinterProblem(wxWindow* parent)
{
    ShowProblem(
        parent,
        _("Printing did not work. Check that a printer is installed and switched on, then try again."));
}

bool Print(wxWindow* parent, AppContext& context, const MakePrintout& make)
{
    wxPrintDialogData data(context.PageSetup().GetPrintData());
    data.SetAllPages(true);
    wxPrinter printer(&data);
    const std::unique_ptr<PagedPrintout> printout = make();
    const wxLogNull quiet;  // or wxWidgets would tell of a failure too
    if (printer.Print(parent, printout.get()))
    {
        // The dialog of Windows 11 resets the orientation, so that stays as Page Setup has it.
        wxPrintData used = printer.GetPrintDialogData().GetPrintData();
        used.SetOrientation(context.PageSetup().GetPrintData().GetOrientation());
        context.PageSetup().SetPrintData(used);
        return true;
    }
    if (wxPrinter::GetLastError() == wxPRINTER_ERROR && !printout->WasCancelled())
        ShowPrinterProblem(parent);
    return false;
}

/// The preview draws its page and enables its buttons in idle time, which a window here has to ask for.
// NOLINTNEXTLINE(misc-no-recursion)
void AskForIdleTime(wxWindow& window)
{
    window.SetExtraStyle(window.GetExtraStyle() | wxWS_EX_PROCESS_IDLE | wxWS_EX_PROCESS_UI_UPDATES);
    for (wxWindow* child : window.GetChildren())
        AskForIdleTime(*child);
}

void PreviewPrint(wxWindow* parent, AppContext& context, const MakePrintout& make)
{
    wxPrintDialogData data(context.PageSetup().GetPrintData());
    auto preview = std::make_unique<wxPrintPreview>(make().release(), make().release(), &data);
    if (!preview->IsOk())
    {
        ShowPrinterProblem(parent);
        return;
    }
    wxSize size = parent->FromDIP(wxSize(760, 900));
    size.DecTo(wxDisplay(parent).GetClientArea().GetSize() * 0.92);
    auto* frame = new wxPreviewFrame(preview.release(), parent, _("Print Preview"), wxDefaultPosition, size,
                                     wxDEFAULT_FRAME_STYLE);
    frame->InitializeWithModality(wxPreviewFrame_WindowModal);
    AskForIdleTime(*frame);
    frame->Centre();
    frame->Show();
    frame->Raise();
}

void SetUpPage(wxWindow* parent, AppContext& context)
{
    wxPageSetupDialog dialog(parent, &context.PageSetup());
    if (dialog.ShowModal() == wxID_OK)
        context.PageSetup() = dialog.GetPageSetupData();
}
}

void AppendPrintItems(wxMenu& menu)
{
    menu.Append(wxID_PRINT, _("&Print...\tCtrl+P"));
    menu.Append(wxID_PREVIEW, _("Print Pre&view"));
    menu.Append(wxID_PAGE_SETUP, _("Page Set&up..."));
}

bool RunPrintCommand(int id, wxWindow* parent, AppContext& context, const MakePrintout& make)
{
    if (!RequirePrinter(parent))
        return false;
    if (id == wxID_PRINT)
        return Print(parent, context, make);
    if (id == wxID_PREVIEW)
        PreviewPrint(parent, context, make);
    else
        SetUpPage(parent, context);
    return false;
}

void PrintWithSprites(wxDC& dc, const wxRect& area, const View& view,
                      const std::function<void(Canvas&)>& draw)
{
    const auto drawOn = [&](wxDC& device, const Canvas::Filter& filter) {
        Sprites sprites;
        Canvas canvas(device, view, sprites, filter);
        draw(canvas);
    };
    std::vector<wxRect> cuttings;
    drawOn(dc, [&](const Mark& mark) {
        if (mark.isBitmap)
            cuttings.push_back(mark.box);
        return !mark.isBitmap;
    });
    const wxSize size(area.x + area.width, area.y + area.height);
    const wxBitmap finished = BitmapDrawnBy([&](wxDC& memory) { drawOn(memory, {}); }, size, *wxWHITE);
    for (wxRect& cutting : cuttings)
        if (!cutting.Intersect(wxRect(size)).IsEmpty())
            dc.DrawBitmap(finished.GetSubBitmap(cutting), cutting.GetTopLeft());
}

std::vector<wxString> Wrapped(wxDC& dc, wxString rest, int room)
{
    const auto isSecondHalf = [](wxUniChar unit) {
        return unit.GetValue() >= 0xDC00 && unit.GetValue() <= 0xDFFF;
    };
    std::vector<wxString> lines;
    for (; !rest.empty(); rest = rest.Mid(lines.back().length()))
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

/// Large, so that whole logical units are fine enough on paper.
wxFont PagedPrintout::BodyFont()
{
    return {wxFontInfo(40).Family(wxFONTFAMILY_SWISS)};
}

wxRect PagedPrintout::FitToPage(wxDC& dc)
{
    dc.SetUserScale(1, 1);
    dc.SetFont(BodyFont());
    m_lineHeight = std::max(1, dc.GetTextExtent("Ag").y);

    int widthInMm = 0;
    int heightInMm = 0;
    GetPageSizeMM(&widthInMm, &heightInMm);
    const double unitsPerMm = m_lineHeight / kLineInMm;
    FitThisSizeToPage(wxSize(widthInMm, heightInMm) * unitsPerMm);
    return GetLogicalPageMarginsRect(m_setup);
}

wxRect PagedPrintout::BodyOf(const wxRect& page) const
{
    const int top = (2 + static_cast<int>(m_titleLines.size())) * m_lineHeight;
    return {page.x, page.y + top, page.width, page.height - top - 2 * m_lineHeight};
}

void PagedPrintout::OnPreparePrinting()
{
    // GTK asks once before it has a device context, and again when it has.
    wxDC* dc = GetDC();
    if (dc == nullptr)
        return;
    const wxRect area = FitToPage(*dc);
    const int room = area.width - dc->GetTextExtent(DayText(wxDateTime::Now())).x - m_lineHeight;
    const wxString title = ToWx(Printable(GetTitle().utf8_string(), kLongestTitle));
    // One that is too long for a line is set in smaller type, on as many as it needs.
    for (const float scale : {1.4F, 1.0F})
    {
        dc->SetFont(m_titleFont = BodyFont().Bold().Scaled(scale));
        m_titleLines = Wrapped(*dc, title, room);
        if (m_titleLines.size() <= 1)
            break;
    }
    dc->SetFont(BodyFont());
    m_pages = std::max(1, Paginate(*dc, BodyOf(area)));
}

bool PagedPrintout::OnBeginDocument(int first, int last)
{
    constexpr unsigned long windowsErrorCancelled = 1223;
    const bool hasBegun = wxPrintout::OnBeginDocument(first, last);
    m_wasCancelled = !hasBegun && wxSysErrorCode() == windowsErrorCancelled;
    return hasBegun;
}

void PagedPrintout::GetPageInfo(int* first, int* last, int* from, int* to)
{
    *first = *from = 1;
    *last = *to = m_pages;
}

bool PagedPrintout::OnPrintPage(int page)
{
    wxDC& dc = *GetDC();
    const wxRect area = FitToPage(dc);
    dc.SetTextForeground(*wxBLACK);
    const wxString date = DayText(wxDateTime::Now());
    const int dateWidth = dc.GetTextExtent(date).x;
    dc.DrawText(date, area.GetRight() - dateWidth, area.y + m_lineHeight / 3);
    const wxString number = wxString::Format(_("Page %d of %d"), page, m_pages);
    dc.DrawText(number, area.x + (area.width - dc.GetTextExtent(number).x) / 2,
                area.GetBottom() - m_lineHeight);

    dc.SetFont(m_titleFont);
    for (int y = area.y; const wxString& line : m_titleLines)
        dc.DrawText(line, area.x, std::exchange(y, y + m_lineHeight));

    dc.SetFont(BodyFont());
    DrawPage(dc, BodyOf(area), page - 1);
    return true;
}
