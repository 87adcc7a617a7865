// Standings that fill the screen, to be read from the back of a classroom.
#pragma once

#include "db/contests/standings.h"

#include <wx/frame.h>

/// It shows 30 pupils at a time. Escape closes it, and any other key or a click turns the page.
class Projector : public wxFrame
{
public:
    Projector(wxWindow* parent, const Standings& standings);

private:
    void OnPaint(wxPaintEvent& event);
    void DrawRow(wxDC& dc, const Standings::Row& row, const wxRect& area) const;
    void TurnPage();

    wxString m_name;
    std::vector<Standings::Row> m_rows;
    std::size_t m_first = 0;
    wxWindow* m_screen;
};
