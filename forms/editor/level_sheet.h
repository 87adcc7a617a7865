// A level on labelled graph paper, with the coordinates of what is in it, to print or to save as SVG.
#pragma once

#include "forms/drawing/printing.h"
#include "forms/game_form/form_type.h"

class LevelSheet
{
public:
    /// Throws InputError if the level is malformed.
    LevelSheet(const FormType& type, Level level);

    wxString Title() const;

    /// The height that the picture takes at that width.
    int PictureHeight(int width) const;
    void PrintPicture(wxDC& dc, const wxRect& area) const;

    /// The coordinates, broken into lines of the device context's font.
    std::vector<wxString> TextLines(wxDC& dc, int width) const;

    void SaveAsSvg(const std::filesystem::path& file) const;

private:
    void DrawLevel(Canvas& canvas) const;
    void DrawGrid(wxDC& dc, const View& view, int margin) const;

    const FormType& m_type;
    Level m_level;
    std::vector<Landmarks> m_landmarks;
};

class LevelPrintout : public PagedPrintout
{
public:
    LevelPrintout(LevelSheet sheet, const wxPageSetupDialogData& setup)
        : PagedPrintout(sheet.Title(), setup), m_sheet(std::move(sheet))
    {
    }

private:
    int Paginate(wxDC& dc, const wxRect& body) override;
    void DrawPage(wxDC& dc, const wxRect& body, int page) override;

    int PictureHeight(const wxRect& body) const
    {
        return std::min(m_sheet.PictureHeight(body.width), body.height * 3 / 4);
    }

    LevelSheet m_sheet;
    std::vector<std::vector<wxString>> m_pages;
};
