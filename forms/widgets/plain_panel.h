// A panel that passes the Tab key on to its controls, and is no stop itself.
#pragma once

#include <wx/panel.h>

/// A wxPanel takes the focus when nothing in it can, and then neither shows nor says so.
class PlainPanel : public wxPanel
{
public:
    explicit PlainPanel(wxWindow* parent) : wxPanel(parent) { m_container.DisableSelfFocus(); }

    bool Show(bool show = true) override
    {
        RenewTabOrder();
        return wxPanel::Show(show);
    }

protected:
    /// For when the panel gains or loses its controls. On GTK, wxWidgets works out the order of the panel and
    /// its siblings only after one of them has moved in it.
    void RenewTabOrder()
    {
        if (wxWindow* previous = GetPrevSibling())
            MoveAfterInTabOrder(previous);
    }
};
