#include "forms/widgets/accessibility.h"

#include <array>
#include <optional>
#include <utility>
#include <wx/ctrlsub.h>
#include <wx/listctrl.h>
#include <wx/scrolbar.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/toplevel.h>

#ifdef __WXMSW__
#include <wx/access.h>
#else
#include <gtk/gtk.h>
#endif

namespace
{
#ifdef __WXMSW__
/// Windows takes Alt alone, with no key that it has seen, as a way into the menu bar.
constexpr bool kSystemNeedsMnemonic = true;

/// What it is not given, Windows works out by itself.
class Speech : public wxAccessible
{
public:
    using wxAccessible::wxAccessible;

    static Speech& Of(wxWindow& control)
    {
        if (control.GetAccessible() == nullptr)
            control.SetAccessible(new Speech(&control));
        return dynamic_cast<Speech&>(*control.GetAccessible());
    }

    wxAccStatus GetName(int child, wxString* answer) override { return Answer(child, name, *answer); }
    wxAccStatus GetRole(int child, wxAccRole* answer) override { return Answer(child, role, *answer); }
    wxAccStatus GetValue(int child, wxString* answer) override { return Answer(child, value, *answer); }

    std::optional<wxString> name;
    std::optional<wxAccRole> role;
    std::optional<wxString> value;

private:
    template <class Fact>
    static wxAccStatus Answer(int child, const std::optional<Fact>& fact, Fact& answer)
    {
        if (child != wxACC_SELF || !fact)
            return wxACC_NOT_IMPLEMENTED;
        answer = *fact;
        return wxACC_OK;
    }
};

void SetSystemName(wxWindow& control, const wxString& name)
{
    Speech::Of(control).name = name;
}

void SetSystemRole(wxWindow& control, std::size_t role)
{
    Speech::Of(control).role =
        std::array{wxROLE_SYSTEM_STATICTEXT, wxROLE_SYSTEM_LIST, wxROLE_SYSTEM_GRAPHIC, wxROLE_SYSTEM_CHART}
            .at(role);
}

void SetSystemValue(wxWindow& control, const wxString& value)
{
    if (std::exchange(Speech::Of(control).value, value) != value && control.HasFocus())
        wxAccessible::NotifyEvent(wxACC_EVENT_OBJECT_VALUECHANGE, &control, wxOBJID_CLIENT, wxACC_SELF);
}
#else
/// GTK would move the focus again, to a list's frame.
constexpr bool kSystemNeedsMnemonic = false;

/// Of the part that takes the focus.
AtkObject* SpeechOf(wxWindow& control)
{
    return gtk_widget_get_accessible(control.GetConnectWidget());
}

void SetSystemName(wxWindow& control, const wxString& name)
{
    atk_object_set_name(SpeechOf(control), name.utf8_str());
}

void SetSystemRole(wxWindow& control, std::size_t role)
{
    atk_object_set_role(SpeechOf(control),
                        std::array{ATK_ROLE_LABEL, ATK_ROLE_LIST, ATK_ROLE_IMAGE, ATK_ROLE_CHART}.at(role));
}

/// ATK's values are numbers, so words go into the description.
void SetSystemValue(wxWindow& control, const wxString& value)
{
    if (const std::string text = value.utf8_string();
        g_strcmp0(atk_object_get_description(SpeechOf(control)), text.c_str()) != 0)
        atk_object_set_description(SpeechOf(control), text.c_str());
}
#endif

bool NeedsLabel(const wxWindow* control)
{
    return dynamic_cast<const wxTextCtrl*>(control) != nullptr ||
           dynamic_cast<const wxControlWithItems*>(control) != nullptr ||
           dynamic_cast<const wxSpinCtrl*>(control) != nullptr ||
           dynamic_cast<const wxScrollBar*>(control) != nullptr;
}

/// The control whose label has that mnemonic, anywhere in the parent.
// NOLINTNEXTLINE(misc-no-recursion)
wxWindow* LabelledWith(wxUniChar mnemonic, const wxWindow& parent)
{
    for (wxWindow* child : parent.GetChildren())
    {
        if (!child->IsShown() || child->IsTopLevel())
            continue;
        if (dynamic_cast<wxStaticText*>(child) == nullptr)
        {
            if (wxWindow* found = LabelledWith(mnemonic, *child))
                return found;
            continue;
        }
        wxString plain;
        const int at = wxControl::FindAccelIndex(child->GetLabel(), &plain);
        if (wxWindow* control = child->GetNextSibling();
            at != wxNOT_FOUND && plain.Upper()[at] == mnemonic && NeedsLabel(control) && control->IsEnabled())
            return control;
    }
    return nullptr;
}
}

void SetSpokenName(wxWindow& control, const wxString& name)
{
    SetSystemName(control, name);
}

void SetSpokenName(wxWindow& control, const wxString& name, Role role)
{
    SetSystemName(control, name);
    SetSystemRole(control, static_cast<std::size_t>(role));
}

void SetSpokenValue(wxWindow& control, const wxString& value)
{
    SetSystemValue(control, value);
}

void SpeakRows(wxListView& list, const wxString& name)
{
    SetSpokenName(list, name);
    // Windows has a list of its own, which speaks. On GTK, wxWidgets draws the rows in a mute child.
    for (wxWindow* rows : list.GetChildren())
    {
        if (!rows->AcceptsFocus())
            continue;
        SetSpokenName(*rows, name, Role::List);
        list.Bind(wxEVT_LIST_ITEM_FOCUSED, [&list, rows](wxListEvent& event) {
            event.Skip();
            wxArrayString cells;
            for (int column = 0; event.GetIndex() >= 0 && column < list.GetColumnCount(); ++column)
                cells.push_back(list.GetItemText(event.GetIndex(), column));
            SetSpokenValue(*rows, wxJoin(cells, ';', 0));
        });
    }
}

void NameAfterLabels(wxWindow& parent)
{
    for (wxWindow* child : parent.GetChildren())
        if (const auto* label = dynamic_cast<wxStaticText*>(child->GetPrevSibling());
            label != nullptr && NeedsLabel(child))
            SetSpokenName(*child, label->GetLabelText().BeforeFirst(':'));
}

void FollowLabelMnemonic(wxKeyEvent& key)
{
    const wxWindow* window = wxGetTopLevelParent(dynamic_cast<wxWindow*>(key.GetEventObject()));
    wxWindow* control = key.GetModifiers() == wxMOD_ALT && window != nullptr
                            ? LabelledWith(wxUniChar(key.GetUnicodeKey()), *window)
                            : nullptr;
    if (control != nullptr)
        control->SetFocus();
    key.Skip(control == nullptr || kSystemNeedsMnemonic);
}
