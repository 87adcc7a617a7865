// The program with a probe: when a test creates the file "ask" in $FORMCADE_PROBE, it describes every window
// in the file "answer". It only reads. Keys and clicks reach the program from the window system, and
// the orders in the file "pad" through one of SDL's virtual controllers.
#include "forms/app/app.h"
#include "forms/game_form/game_form.h"
#include "forms/games/cure/panels/tile_panel.h"
#include "games/core/support/json.h"
#include "tests/example/form/coin_form.h"
#include "tests/probe/audit.h"
#include "tests/probe/presses.h"
#include "tests/support/virtual_pad.h"

#include <fstream>
#include <thread>
#include <wx/html/htmlwin.h>
#include <wx/listctrl.h>
#include <wx/modalhook.h>
#include <wx/stockitem.h>
#include <wx/tglbtn.h>
#include <wx/wx.h>

namespace
{
bool IsAuditing()
{
    return std::getenv("FORMCADE_AUDIT") != nullptr;
}

Json RectJson(const wxRect& rect)
{
    return {rect.x, rect.y, rect.width, rect.height};
}

// NOLINTNEXTLINE(misc-no-recursion)
Json MenuJson(const wxMenu& menu)
{
    Json items = Json::array();
    for (const wxMenuItem* item : menu.GetMenuItems())
    {
        Json entry{{"label", item->GetItemLabelText().utf8_string()},
                   {"raw_label", item->GetItemLabel().utf8_string()},
                   {"checked", item->IsCheckable() && item->IsChecked()}};
        if (const std::unique_ptr<wxAcceleratorEntry> shortcut{item->GetAccel()})
            entry["shortcut"] = shortcut->ToRawString().utf8_string();
#ifdef __WXGTK__
        else if (const wxAcceleratorEntry stock = wxGetStockAccelerator(item->GetId()); stock.IsOk())
            entry["shortcut"] = stock.ToRawString().utf8_string();
#endif
        if (item->IsSubMenu())
            entry["items"] = MenuJson(*item->GetSubMenu());
        items.push_back(entry);
    }
    return items;
}

void DescribeList(const wxListView& list, Json& json)
{
    json["count"] = list.GetItemCount();
    json["selected"] = list.GetFirstSelected();
    json["rows"] = Json::array();
    for (long row = 0; row < std::min(list.GetItemCount(), 200); ++row)
    {
        Json cells = Json::array();
        for (int column = 0; column < std::max(1, list.GetColumnCount()); ++column)
            cells.push_back(list.GetItemText(row, column).utf8_string());
        json["rows"].push_back(cells);
    }
}

void DescribeTiles(const cure::TilePanel& panel, Json& json)
{
    json["tiles"] = Json::array();
    for (const cure::Tile& tile : panel.Tiles())
        json["tiles"].push_back(
            {{"title", tile.title.utf8_string()},
             {"note", tile.note.utf8_string()},
             {"rect", RectJson({panel.ClientToScreen(tile.place.GetPosition()), tile.place.GetSize()})}});
}

void DescribeValue(wxWindow& window, Json& json)
{
    if (const auto* text = dynamic_cast<const wxTextEntry*>(&window))
        json["value"] = text->GetValue().utf8_string();
    else if (const auto* bar = dynamic_cast<const wxScrollBar*>(&window))
        json["value"] = bar->GetThumbPosition();
    else if (const auto* toggle = dynamic_cast<const wxToggleButton*>(&window))
        json["value"] = toggle->GetValue();
    else if (const auto* choice = dynamic_cast<const wxChoice*>(&window))
        json["value"] = choice->GetStringSelection().utf8_string();
    else if (const auto* box = dynamic_cast<const wxListBox*>(&window))
        for (const wxString& item : box->GetStrings())
            json["items"].push_back(item.utf8_string());
    else if (const auto* list = dynamic_cast<const wxListView*>(&window))
        DescribeList(*list, json);
    else if (auto* page = dynamic_cast<wxHtmlWindow*>(&window))
        json["value"] = page->ToText().utf8_string();
    else if (const auto* panel = dynamic_cast<const cure::TilePanel*>(&window))
        DescribeTiles(*panel, json);
    else if (const auto* field = dynamic_cast<const FieldPanel*>(&window))
    {
        const wxPoint origin = field->ClientToScreen(field->ToPosition({}));
        json["origin"] = {origin.x, origin.y};
        json["scale"] = (field->ToPosition({100, 0}).x - field->ToPosition({}).x) / 100.0;
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
void AddControls(const wxWindow& parent, Json& controls)
{
    for (wxWindow* child : parent.GetChildren())
    {
        if (!child->IsShown() || child->IsTopLevel())
            continue;
        // Only in a native control's label does an ampersand mark a key.
        const auto* native = dynamic_cast<const wxControl*>(child);
        const wxString label = native != nullptr ? native->GetLabelText() : child->GetLabel();
        Json control{{"name", child->GetName().utf8_string()},
                     {"label", label.utf8_string()},
                     {"rect", RectJson(child->GetScreenRect())},
                     {"focused", child->HasFocus()}};
        DescribeValue(*child, control);
        if (IsAuditing())
            control.update(Audit(*child));
        controls.push_back(control);
        AddControls(*child, controls);
    }
}

void DescribeGame(const GameForm& form, Json& json)
{
    const PlayClock& clock = form.GetController().Clock();
    json["state"] = form.GetController().GetGame().State();
    json["phase"] =
        std::array{"ready", "countdown", "playing", "over"}.at(static_cast<std::size_t>(clock.GetPhase()));
    json["paused"] = clock.IsPaused();
    json["held"] = clock.IsHeld();
    json["context_menu"] = MenuJson(form.ContextMenu());
}

Json WindowJson(wxTopLevelWindow& window)
{
    Json json{{"title", window.GetTitle().utf8_string()},
              {"rect", RectJson(window.GetScreenRect())},
              {"active", window.IsActive()},
              {"controls", Json::array()},
              {"menus", Json::array()}};
    AddControls(window, json["controls"]);
    const auto* frame = dynamic_cast<const wxFrame*>(&window);
    if (const wxMenuBar* bar = frame == nullptr ? nullptr : frame->GetMenuBar())
        for (std::size_t index = 0; index < bar->GetMenuCount(); ++index)
            json["menus"].push_back({{"label", bar->GetMenuLabelText(index).utf8_string()},
                                     {"raw_label", bar->GetMenuLabel(index).utf8_string()},
                                     {"items", MenuJson(*bar->GetMenu(index))}});
    if (const auto* form = dynamic_cast<const GameForm*>(&window))
        DescribeGame(*form, json);
    return json;
}

/// Those that wxWidgets is told of, while a translation is in use.
std::size_t ListedCatalogues()
{
    return wxTranslations::Get() == nullptr
               ? 0
               : wxTranslations::Get()->GetAvailableTranslations("formcade").size();
}

void FailOnAssertion(const wxString& file, int line, const wxString& /*function*/, const wxString& condition,
                     const wxString& message)
{
    std::fprintf(stderr, "%s\n",
                 wxString::Format("%s:%d: %s %s", file, line, condition, message).utf8_string().c_str());
    std::_Exit(3);
}

class Probe : public wxTimer, private wxModalDialogHook
{
public:
    explicit Probe(std::filesystem::path folder) : m_folder(std::move(folder))
    {
        Register();
        WatchPresses();
        Start(5);
    }

private:
    // A native message box is no window of wx's, so it is noted as it opens.
    int Enter(wxDialog* dialog) override
    {
        if (const auto* box = dynamic_cast<const wxMessageDialog*>(dialog))
        {
            m_messages.push_back(box->GetMessage().utf8_string());
            m_lastOwner = box->GetParent() == nullptr ? "" : box->GetParent()->GetLabel().utf8_string();
        }
        return wxID_NONE;
    }

    void Exit(wxDialog* dialog) override
    {
        if (dynamic_cast<const wxMessageDialog*>(dialog) != nullptr)
            m_messages.pop_back();
        if (!IsRunning())
            Start(5);
    }

    /// The probe's own timer would wake a message box, so that is stopped until the box has closed.
    void PressUnwatched(const std::string& button)
    {
        Stop();
        m_pressing = std::async(std::launch::async, [this, button] {
            for (const bool isDown : {true, false})
            {
                std::this_thread::sleep_for(std::chrono::milliseconds(500));
                m_pad->Set(button.c_str(), isDown);
            }
        });
    }

    void WorkPad()
    {
        std::string order;
        std::string button;
        std::ifstream(m_folder / "pad") >> order >> button;
        if (order.empty())
            return;
        if (order == "plug" || order == "unplug")
            m_pad = order == "plug" ? std::make_unique<VirtualPad>() : nullptr;
        else if (order == "unwatched")
            PressUnwatched(button);
        else
            m_pad->Set(button.c_str(), order == "down");
        std::filesystem::remove(m_folder / "pad");
    }

    /// An effect may be over between two of a test's questions.
    void CountEffects()
    {
        std::size_t running = 0;
        for (const wxWindow* window : wxTopLevelWindows)
            if (const auto* form = dynamic_cast<const GameForm*>(window); form != nullptr && form->IsShown())
                running += form->Field().GetEffects().Count();
        m_effectsBegun += running - std::min(running, m_effectsRunning);
        m_effectsRunning = running;
    }

    void Notify() override
    {
        CountEffects();
        WorkPad();
        std::error_code absent;
        if (!std::filesystem::remove(m_folder / "ask", absent))
            return;
        Json windows = Json::array();
        for (wxWindow* window : wxTopLevelWindows)
            if (auto* top = dynamic_cast<wxTopLevelWindow*>(window);
                top != nullptr && top->IsShown() && top->GetHandle() != nullptr)
                windows.push_back(WindowJson(*top));
        std::ofstream(m_folder / "answer")
            << JsonText({{"windows", windows},
                         {"messages", m_messages},
                         {"owner", m_lastOwner},
                         {"effects", m_effectsBegun},
                         {"catalogues", ListedCatalogues()},
                         {"system", wxGetOsDescription().utf8_string()},
                         {"last_press", LastPress().time_since_epoch().count()},
                         {"missed", m_missed == nullptr ? Json() : Json(m_missed->All())}})
            << '\n';
    }

    std::filesystem::path m_folder;
    const MissedTexts* m_missed =
        IsAuditing() ? new MissedTexts : nullptr;  ///< wxWidgets owns it, as its log.
    std::unique_ptr<VirtualPad> m_pad;
    std::future<void> m_pressing;
    std::size_t m_effectsRunning = 0;
    std::size_t m_effectsBegun = 0;
    std::vector<std::string> m_messages;
    std::string m_lastOwner;  ///< The title of the window that the last message box belonged to.
};
}

int main(int count, char** words)
{
    wxSetAssertHandler(FailOnAssertion);
    FormTypes forms = AllForms();
    if (std::getenv("FORMCADE_EXAMPLE") != nullptr)
        forms.push_back(&coin::CoinFormType());
    return RunFormcade(count, words, forms, [](AppContext&) {
        return std::make_shared<Probe>(ToPath(wxGetenv("FORMCADE_PROBE")));
    });
}
