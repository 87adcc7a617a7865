// All the upgrades at a glance, by branch. Pointing at one says what it does, and a click buys it.
#pragma once

#include "forms/drawing/sprites.h"
#include "forms/games/cure/panels/commander.h"

#include <wx/window.h>

class wxStaticText;

namespace cure
{
class ShopPanel : public wxWindow
{
public:
    /// `details` is where it describes the upgrade that is pointed at.
    ShopPanel(wxWindow* parent, Commander& commander, wxStaticText& details);

    void ShowGame();

private:
    /// Where the headings and the upgrades are, for the window's size.
    struct Shelves
    {
        std::vector<std::pair<Branch, wxRect>> headings;
        std::vector<wxRect> tiles;
    };

    void OnPaint(wxPaintEvent& event);
    void OnFocus(wxFocusEvent& event);
    void OnMouse(wxMouseEvent& event);
    void OnKeyDown(wxKeyEvent& event);

    const std::vector<Upgrade>& Upgrades() const { return m_commander.GetGame().GetShop().Upgrades(); }
    Shelves Arrange() const;
    void PointAt(std::size_t upgrade);
    void DrawTile(wxDC& dc, const Upgrade& upgrade, const wxRect& tile);

    Commander& m_commander;
    wxStaticText& m_details;
    Sprites m_sprites;
    std::size_t m_current = 0;
    wxString m_shownDetails;
    std::vector<int> m_shownStates;
};
}
