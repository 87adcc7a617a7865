#include "forms/editor/level_sheet.h"

#include "forms/common/paper_medium.h"
#include "forms/editor/graph_paper.h"
#include "games/core/draft.h"
#include "games/core/files.h"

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

LevelSheet::LevelSheet(const FormType& type, Level level, Sprites& sprites)
    : m_type(type), m_level(std::move(level)), m_landmarks(LandmarksOf(type.game, m_level)),
      m_sprites(sprites)
{
}

wxString LevelSheet::Title() const
{
    return Translated(m_type.game.title) + ": " + ToWx(m_level.name);
}

int LevelSheet::PictureHeight(int width) const
{
    const Size cells = m_type.game.CellsOf(m_level);
    return static_cast<int>(
        width *
        (2 * kMargin + (1 - 2 * kMargin) * std::min(1.0, static_cast<double>(cells.height) / cells.width)));
}

void LevelSheet::DrawPicture(wxDC& dc, const wxRect& area) const
{
    const Size cells = m_type.game.CellsOf(m_level);
    const int margin = static_cast<int>(area.width * kMargin);
    const Palette palette(m_type.game.id, m_type.colors, nullptr);
    DrawOnPaper(dc, area, [&](Medium& paper) {
        Canvas canvas(paper, FittingView(wxRect(area).Deflate(margin), cells), m_sprites);
        m_type.painter.DrawGround(canvas, m_level, palette);
        m_type.painter.DrawMarkers(canvas, m_level, palette);
        DrawGraphPaper(canvas, cells, margin * 0.24 * canvas.Pixel());
    });
    dc.SetTextForeground(*wxBLACK);
}

std::vector<wxString> LevelSheet::TextLines(wxDC& dc, int width) const
{
    std::vector<wxString> lines;
    for (const auto& [title, places] : m_landmarks)
    {
        lines.push_back(Translated(title) + ":");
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
    constexpr int width = 900;
    constexpr int border = 30;
    constexpr int lineHeight = 20;
    const wxFont font(wxFontInfo(10).Family(wxFONTFAMILY_SWISS));
    wxScreenDC ruler;
    ruler.SetFont(font);
    const std::vector<wxString> lines = TextLines(ruler, (width - 2 * border) * 9 / 10);
    const wxRect picture(0, 2 * border, width, PictureHeight(width));
    const int height = picture.GetBottom() + static_cast<int>(lines.size()) * lineHeight + border;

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
        DrawPicture(dc, picture);
        dc.SetFont(font);
        for (int y = picture.GetBottom(); const wxString& line : lines)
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
        m_sheet.DrawPicture(dc, {body.x, y, body.width, PictureHeight(body)});
        y += PictureHeight(body);
    }
    dc.SetFont(BodyFont());
    for (const wxString& line : m_pages.at(static_cast<std::size_t>(page)))
        dc.DrawText(line, body.x, std::exchange(y, y + LineHeight()));
}
