#include "tests/probe/audit.h"

#include <wx/stockitem.h>
#include <wx/wx.h>

#ifdef __WXMSW__
#include <oleacc.h>
#include <wx/msw/private/comptr.h>
#else
#include <gtk/gtk.h>
#endif

namespace
{
#ifdef __WXMSW__
/// Through Microsoft Active Accessibility, as a screen reader asks.
Json Spoken(wxWindow& control)
{
    wxCOMPtr<IAccessible> object;
    if (FAILED(AccessibleObjectFromWindow(control.GetHandle(), static_cast<DWORD>(OBJID_CLIENT),
                                          IID_IAccessible, reinterpret_cast<void**>(&object))))
        return {};
    VARIANT self{};
    self.vt = VT_I4;
    const auto textOf = [&](auto ask) {
        BSTR answer = nullptr;
        (object.get()->*ask)(self, &answer);
        const std::string text = answer == nullptr ? "" : wxString(answer).utf8_string();
        SysFreeString(answer);
        return text;
    };
    VARIANT role{};
    object->get_accRole(self, &role);
    const std::map<long, std::string> roles{{ROLE_SYSTEM_STATICTEXT, "label"},
                                            {ROLE_SYSTEM_LIST, "list"},
                                            {ROLE_SYSTEM_GRAPHIC, "image"},
                                            {ROLE_SYSTEM_CHART, "chart"}};
    return {{"name", textOf(&IAccessible::get_accName)},
            {"role", roles.contains(role.lVal) ? roles.at(role.lVal) : "other"},
            {"value", textOf(&IAccessible::get_accValue)}};
}

bool HoldsFocus(const wxWindow& control)
{
    return control.HasFocus();
}
#else
/// Through ATK, which GTK hands on to the screen reader.
Json Spoken(wxWindow& control)
{
    AtkObject* object = gtk_widget_get_accessible(control.GetConnectWidget());
    const auto textOf = [](const char* text) { return text == nullptr ? "" : text; };
    return {{"name", textOf(atk_object_get_name(object))},
            {"role", atk_role_get_name(atk_object_get_role(object))},
            {"value", textOf(atk_object_get_description(object))}};
}

/// A choice's focus is on a part of it that wxWidgets does not know.
bool HoldsFocus(const wxWindow& control)
{
    return control.HasFocus() ||
           (dynamic_cast<const wxChoice*>(&control) != nullptr &&
            gtk_container_get_focus_child(GTK_CONTAINER(control.GetHandle())) != nullptr);
}
#endif
}

Json Audit(wxWindow& control)
{
    const bool isContainer =
        std::any_of(control.GetChildren().begin(), control.GetChildren().end(),
                    [](const wxWindow* child) { return child->AcceptsFocusRecursively(); }) ||
        dynamic_cast<wxStaticBox*>(&control) != nullptr;
    int width = 0;
    for (const wxString& line : wxSplit(wxControl::GetLabelText(control.GetLabel()), '\n', 0))
        width = std::max(width, control.GetTextExtent(line).x);
    return {{"class", wxString(control.GetClassInfo()->GetClassName()).utf8_string()},
            {"raw_label", control.GetLabel().utf8_string()},
            {"enabled", control.IsEnabled()},
            {"visible", control.IsShownOnScreen()},
            {"takes_focus", control.AcceptsFocusFromKeyboard() && !isContainer},
            {"focused", HoldsFocus(control)},
            {"text_width", width},
            {"spoken", Spoken(control)}};
}

MissedTexts::MissedTexts()
{
    // wxWidgets looks these up for each control that has a stock id, whatever its label is.
    for (int id = wxID_LOWEST; id < wxID_HIGHEST; ++id)
        if (wxIsStockID(id))
            m_unshown.insert({wxGetStockLabel(id), wxGetStockLabel(id, wxSTOCK_NOFLAGS),
                              wxGetStockLabel(id, wxSTOCK_FOR_BUTTON), wxGetStockHelpString(id)});
    AddTraceMask("i18n");
    PassMessages(false);
}

/// A level's name or a key's is looked up in a context, in case it is one of ours.
void MissedTexts::DoLogTextAtLevel(wxLogLevel /*level*/, const wxString& text)
{
    const wxString missed = text.AfterFirst('"').BeforeLast('"');
    if (text.Contains("not found in") && !text.Contains("context '") && !m_unshown.contains(missed))
        m_all.push_back(missed.utf8_string());
}
