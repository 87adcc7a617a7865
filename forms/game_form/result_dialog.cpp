#include "forms/game_form/result_dialog.h"

#include "forms/game_form/game_menus.h"
#include "forms/input/key_events.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace
{
constexpr int kTextWidth = 300;
/// A player goes on holding or tapping the game's keys for a moment after the end. A break this long ends
/// that.
constexpr Milliseconds kBreak{400};
}

ResultDialog::ResultDialog(wxWindow& form, const ResultBox& box)
    : wxDialog(&form, wxID_ANY, box.isWin ? _("You Win") : _("Game Over"))
{
    const wxSizerFlags line = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, FromDIP(10));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->SetMinSize(FromDIP(kTextWidth + 20), 0);
    const auto addText = [&](const wxString& text, const wxString& name, const wxFont& font) {
        auto* label = new wxStaticText(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, 0, name);
        label->SetFont(font);
        label->SetLabelText(text);
        label->Wrap(FromDIP(kTextWidth));
        label->Show(!text.empty());
        column->Add(label, line);
    };
    addText(box.headline, "result", GetFont().Bold().Scaled(1.15F));
    if (!box.stars.empty())
    {
        auto* stars = new StarsView(this, 30, wxVERTICAL);
        stars->SetStars(box.stars);
        column->Add(stars, line);
    }
    addText(box.details, "story", GetFont());
    wxSizer* buttons = NewButtons(box);  // first, as Windows gives the first control the focus
    if (box.player)
        column->Add(NewNameRow(box), line);
    column->Add(buttons, wxSizerFlags().Expand().Border(wxALL, FromDIP(10)));
    SetSizerAndFit(column);
    NameAfterLabels(*this);
    Bind(wxEVT_CHAR_HOOK, &ResultDialog::OnCharHook, this);
    Bind(wxEVT_BUTTON, [this](wxCommandEvent& event) { Give(event.GetId()); });
}

wxSizer* ResultDialog::NewNameRow(const ResultBox& box)
{
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(new wxStaticText(this, wxID_ANY, _("&Player:")),
             wxSizerFlags().CentreVertical().Border(wxRIGHT));
    const wxString name = ToWx(box.player.value().Text());
    m_offeredName = box.isGuest ? wxString::Format(_("%s (click to type a name)"), name) : name;
    m_name = new wxTextCtrl(this, wxID_ANY, m_offeredName);
    m_name->SetName("name");
    m_name->Bind(wxEVT_SET_FOCUS, [this, isGuest = box.isGuest](wxFocusEvent& event) {
        event.Skip();
        if (isGuest && m_name->GetValue() == m_offeredName)
            m_name->Clear();
        CallAfter([this] { m_name->SelectAll(); });  // once the click has placed the caret
    });
    row->Add(m_name, wxSizerFlags(1));
    return row;
}

wxSizer* ResultDialog::NewButtons(const ResultBox& box)
{
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (const auto& [id, label, isEnabled] : box.buttons)
    {
        auto* button = new wxButton(this, id, label);
        row->Add(button, wxSizerFlags(1).Border(row->IsEmpty() ? 0 : wxLEFT));
        button->Enable(isEnabled);
        if (id != box.likelyCommand)
            continue;
        button->SetFont(GetFont().Bold());
        button->SetDefault();
    }
    return row;
}

bool ResultDialog::Show(bool show)
{
    const bool hasChanged = wxDialog::Show(show);
    if (show)
        GetDefaultItem()->SetFocus();
    return hasChanged;
}

std::string ResultDialog::TypedName() const
{
    return m_name == nullptr || m_name->GetValue() == m_offeredName ? ""
                                                                    : m_name->GetValue().Trim().utf8_string();
}

/// It is queued, as the command will end this dialog.
void ResultDialog::Give(int command)
{
    wxQueueEvent(GetParent(), new wxCommandEvent(wxEVT_MENU, command));
}

void ResultDialog::OnCharHook(wxKeyEvent& event)
{
    const std::map<int, int> commands{
        {WXK_F2, CommandId::kLevels}, {WXK_F4, CommandId::kHighScores}, {WXK_F5, CommandId::kRestart}};
    const int code = event.GetKeyCode();
    const auto now = std::chrono::steady_clock::now();
    if (commands.contains(code) && !event.HasModifiers())
        Give(commands.at(code));
    else if (code == WXK_ESCAPE)
    {
        m_name = nullptr;  // what has been typed is not wanted
        Close();
    }
    else if (event.HasModifiers() || IsReserved(KeyOf(event)) || (m_name != nullptr && m_name->HasFocus()))
        event.Skip();
    else if (now - m_lastStrayKey < kBreak)
        m_lastStrayKey = now;
    else if (code == WXK_LEFT || code == WXK_RIGHT)  // a stray letter or space would press a button
        FollowArrow(event);
}
