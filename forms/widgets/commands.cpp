#include "forms/widgets/commands.h"

void BindCommand(wxWindow& window, int id, const std::function<void()>& run)
{
    const auto handler = [run](wxCommandEvent& /*event*/) { run(); };
    window.Bind(wxEVT_MENU, handler, id);
    window.Bind(wxEVT_BUTTON, handler, id);
}

wxMenuItem* AppendCommand(wxWindow& window, wxMenu& menu, const wxString& label,
                          const std::function<void()>& run)
{
    wxMenuItem* item = menu.Append(wxID_ANY, label);
    BindCommand(window, item->GetId(), run);
    return item;
}

wxButton* NewCommandButton(wxWindow* parent, const wxString& label, const std::function<void()>& run)
{
    auto* button = new wxButton(parent, wxID_ANY, label);
    BindCommand(*button, button->GetId(), run);
    return button;
}
