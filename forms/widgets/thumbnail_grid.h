// A scrolling grid of labelled pictures, of which one is selected.
#pragma once

#include "forms/widgets/stars_view.h"

#include <functional>
#include <vector>
#include <wx/scrolwin.h>

/// wxListCtrl has an icon view, but on GTK it scrolls sideways and cannot centre its labels.
class ThumbnailGrid : public wxScrolledCanvas
{
public:
    /// Draws a picture of that many pixels. It is called when the picture first comes into sight.
    using MakePicture = std::function<wxBitmap(wxSize)>;

    struct Item
    {
        wxString label;
        MakePicture makePicture;
        std::optional<Stars> stars;
        wxString best;     ///< Beside the stars.
        wxString heading;  ///< With one, the item begins a new row, and the heading stands before it.
        wxBitmap picture;
    };

    /// A double click calls `onActivate`.
    ThumbnailGrid(wxWindow* parent, std::function<void()> onActivate);

    void SetItems(std::vector<Item> items);
    void Select(int index);
    void SetOnSelect(std::function<void()> onSelect) { m_onSelect = std::move(onSelect); }
    int Selection() const { return m_selection; }

    /// The selected picture's label.
    wxString GetLabel() const override;

private:
    void OnDraw(wxDC& dc) override;
    void DrawStars(wxDC& dc, const Item& item, const wxRect& line);
    void OnClick(wxMouseEvent& event);
    void OnKey(wxKeyEvent& event);
    void OnFocus(wxFocusEvent& event);
    void OnSize(wxSizeEvent& event);

    int Count() const { return static_cast<int>(m_items.size()); }
    /// With its stars, for a screen reader.
    wxString SelectionText() const;
    wxSize SmallestTile() const;
    /// Stretched so that whole rows fill the window.
    wxSize TileSize() const;
    int Columns() const;
    /// Counted in reading order. A heading takes up a place too.
    int PlaceOf(int index) const;
    wxRect TileAt(int place) const;
    wxRect TileOf(int index) const { return TileAt(PlaceOf(index)); }
    void SelectRowsAway(int rows);
    void DrawHeading(wxDC& dc, const wxString& heading, wxRect tile);

    std::function<void()> m_onActivate;
    std::function<void()> m_onSelect = [] {};
    StarPictures m_starPictures{15};
    std::vector<Item> m_items;
    int m_selection = 0;
};
