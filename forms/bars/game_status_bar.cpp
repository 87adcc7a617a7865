#include "forms/bars/game_status_bar.h"

#include "forms/widgets/wx_text.h"

namespace
{
enum Field
{
    kLevelField,
    kCountsField,
    kTimeField,
    kCodeField,
    kFields
};

}

wxString ClockText(Milliseconds time)
{
    const auto seconds = static_cast<int>(std::chrono::floor<std::chrono::seconds>(time).count());
    return wxString::Format("%d:%02d", seconds / 60, seconds % 60);
}

GameStatusBar::GameStatusBar(wxWindow* parent, const std::string& gameId)
    : wxStatusBar(parent),
      m_codeWidth(GetTextExtent(wxString::Format(_("Code %s"), ToWx(gameId) + " -00MMM-MMMMM-MM000-00")).x)
{
    wxStatusBar::SetFieldsCount(kFields);
#ifdef __WXMSW__  // which erases a field before it writes it
    SetDoubleBuffered(true);
#endif
    Bind(wxEVT_SIZE, &GameStatusBar::OnSize, this);
}

/// In a narrow window the code gives way to the counts, such as the lives that are left.
void GameStatusBar::OnSize(wxSizeEvent& event)
{
    event.Skip();
    const bool hasRoom = event.GetSize().x - m_codeWidth >= FromDIP(460);
    SetStatusWidths(kFields, std::array{-4, -7, FromDIP(96), hasRoom ? m_codeWidth : FromDIP(20)}.data());
}

void GameStatusBar::ShowGame(const Game& game, const wxString& name, const wxString& counts,
                             Milliseconds time, const wxString& code)
{
    SetStatusText(game.GetSetup().campaign ? wxString::Format(_("Level %d: %s"), game.CampaignLevel(), name)
                                           : name,
                  kLevelField);
    SetStatusText(counts, kCountsField);
    SetStatusText(wxString::Format(_("Time %s"), ClockText(time)), kTimeField);
    SetStatusText(code.empty() ? code : wxString::Format(_("Code %s"), code), kCodeField);
}
