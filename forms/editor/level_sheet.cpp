#include "forms/editor/level_sheet.h"

#include "forms/editor/graph_paper.h"
#include "forms/widgets/wx_text.h"
#include "games/core/draft.h"
#include "games/core/support/files.h"

#include <wx/dcscreen.h>
#include <wx/dcsvg.h>
#include <wx/filename.h>

namespace
{
/// The share of the picture's width that its labels take.
constexpr double kMargin = 0.07;

wxString PlaceText(const std::vector<FinePoint>& points)
{
    wxString text;
    for (const FinePoint point : points)
        text += wxString::Format("%s(%s, %s)", text.empty() ? "" : "-", CoordinateText(ToUnits(point.x)),
                                 CoordinateText(ToUnits(point.y)));
    return text;
}
}

LevelSheet::LevelSheet(const FormType& type, Level level)
    : m_type(type), m_level(std::move(level)), m_landmarks(LandmarksOf(type.game, m_level))
{
}

wxString LevelSheet::Title() const
{
    return Worded(m_type.game.title) + ": " + TranslatedIfOurs(m_level.name);
}

int LevelSheet::PictureHeight(int width) const
{
    const Size cells = m_type.game.CellsOf(m_level);
    return static_cast<int>(
        width *
        (2 * kMargin + (1 - 2 * kMargin) * std::min(1.0, static_cast<double>(cells.height) / cells.width)));
}

void LevelSheet::DrawLevel(Canvas& canvas) const
{
    const Palette palette(m_type.game.id, m_type.colors, nullptr);
    m_type.painter.DrawGround(canvas, m_level, palette);
    m_type.painter.DrawMarkers(canvas, m_level, palette);
}

void LevelSheet::DrawGrid(wxDC& dc, const View& view, int margin) const
{
    Sprites sprites;
    Canvas canvas(dc, view, sprites);
    DrawGraphPaper(canvas, m_type.game.CellsOf(m_level), margin * 0.24 * canvas.Pixel(), Ruler::Units);
    dc.SetTextForeground(*wxBLACK);
}

void LevelSheet::PrintPicture(wxDC& dc, const wxRect& area) const
{
    const int margin = static_cast<int>(area.width * kMargin);
    const View view = FittingView(wxRect(area).Deflate(margin), m_type.game.CellsOf(m_level));
    PrintWithSprites(dc, area, view, [&](Canvas& canvas) { DrawLevel(canvas); });
    DrawGrid(dc, view, margin);
}

std::vector<wxString> LevelSheet::TextLines(wxDC& dc, int width) const
{
    std::vector<wxString> lines;
    for (const auto& [title, places] : m_landmarks)
    {
        lines.push_back(Worded(title) + ":");
        for (const std::vector<FinePoint>& place : places)
        {
            const wxString text = "   " + PlaceText(place);
            if (dc.GetTextExtent(lines.back() + text).x > width)
                lines.emplace_back();
            lines.back() += text;
        }
    }
    return lines;
}

void LevelSheet::SaveAsSvg(const std::filesystem::path& file) const
{
    // wxSVGFileDC writes its scale with two decimals, which is exact for a board that is 1,000 pixels long.
    constexpr int boardSide = 1000;
    constexpr int margin = 80;
    constexpr int width = boardSide + 2 * margin;
    constexpr int border = 30;
    constexpr int lineHeight = 20;
    const wxFont font(wxFontInfo(10).Family(wxFONTFAMILY_SWISS));
    wxScreenDC ruler;
    ruler.SetFont(font);
    const std::vector<wxString> lines = TextLines(ruler, (width - 2 * border) * 9 / 10);
    const View view{boardSide / 100.0, {margin, 2 * border + margin}};
    const int textTop = view.ToPixel(CellScale(m_type.game.CellsOf(m_level)).Extent()).y + margin;
    const int height = textTop + static_cast<int>(lines.size()) * lineHeight + border;

    // The device context can only write a file of its own, so the real one is replaced only once that is
    // whole.
    const wxString draft = wxFileName::CreateTempFileName("formcade");
    {
        wxSVGFileDC dc(draft, width, height, 96);
        dc.SetBitmapHandler(new wxSVGBitmapEmbedHandler);
        dc.SetBackground(*wxWHITE_BRUSH);
        dc.Clear();
        dc.SetFont(font.Bold().Scaled(1.6F));
        dc.DrawText(Title(), border, border);
        {
            Sprites sprites;
            Canvas canvas(dc, view, sprites);
            DrawLevel(canvas);
        }
        DrawGrid(dc, view, margin);
        dc.SetFont(font);
        for (int y = textTop; const wxString& line : lines)
            dc.DrawText(line, border, std::exchange(y, y + lineHeight));
    }
    const std::string svg = ReadFile(ToPath(draft), 256);
    wxRemoveFile(draft);
    WriteFile(file, svg);
}

int LevelPrintout::Paginate(wxDC& dc, const wxRect& body)
{
    m_pages = {{}};
    int used = PictureHeight(body);
    for (const wxString& line : m_sheet.TextLines(dc, body.width))
    {
        if ((used += LineHeight()) > body.height)
        {
            m_pages.emplace_back();
            used = LineHeight();
        }
        m_pages.back().push_back(line);
    }
    return static_cast<int>(m_pages.size());
}

void LevelPrintout::DrawPage(wxDC& dc, const wxRect& body, int page)
{
    int y = body.y;
    if (page == 0)
    {
        m_sheet.PrintPicture(dc, {body.x, y, body.width, PictureHeight(body)});
        y += PictureHeight(body);
    }
    dc.SetFont(BodyFont());
    for (const wxString& line : m_pages.at(static_cast<std::size_t>(page)))
        dc.DrawText(line, body.x, std::exchange(y, y + LineHeight()));
}
