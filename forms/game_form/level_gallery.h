// A game's shipped levels as pictures with their stars, all in sight at once.
#pragma once

#include "forms/game_form/form_type.h"
#include "forms/widgets/app_context.h"
#include "forms/widgets/stars_view.h"

/// The pointer and the arrows select a level, and send wxEVT_LISTBOX. A click or Enter sends
/// wxEVT_LISTBOX_DCLICK.
class LevelGallery : public wxWindow
{
public:
    /// It shows each level as it is played under those options.
    LevelGallery(wxWindow* parent, AppContext& context, const FormType& type, const Options& options);

    const Progress& GetProgress() const { return m_progress; }
    void Select(int index);
    std::size_t Selection() const { return static_cast<std::size_t>(m_selection); }

    /// The selected level's.
    wxString GetLabel() const override;

private:
    void OnPaint(wxPaintEvent& event);
    void OnMouse(wxMouseEvent& event);
    void OnKey(wxKeyEvent& event);

    int Count() const { return static_cast<int>(m_levels.size()); }
    wxSize TileSize(int columns) const;
    wxSize PictureSize(int columns) const;
    /// As many as make the pictures largest.
    int Columns() const;
    wxRect TileOf(int index) const;
    void DrawTile(wxDC& dc, int index);
    void Send(wxEventType type);

    const Painter& m_painter;
    Progress m_progress;
    Palette m_palette;
    Sprites m_sprites;
    StarPictures m_stars{16};
    std::vector<Level> m_levels;
    std::map<int, wxBitmap> m_pictures;
    int m_selection = 0;
    std::optional<wxPoint> m_pointer;
};
