#include "forms/launcher/launcher.h"

#include "forms/launcher/language_choice.h"
#include "forms/launcher/player_choice.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/art.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/window_placement.h"
#include "forms/widgets/wx_text.h"
#include "games/core/game_code.h"

#include <wx/app.h>
#include <wx/button.h>
#include <wx/display.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace
{
constexpr int kColumns = 4;
constexpr int kDefaultCardWidth = 200;
}

Launcher::Launcher(AppContext& context, std::optional<Seed> seed)
    : wxFrame(nullptr, wxID_ANY, "Formcade", wxDefaultPosition, wxDefaultSize,
              wxDEFAULT_FRAME_STYLE & ~(wxRESIZE_BORDER | wxMAXIMIZE_BOX)),
      m_context(context), m_seed(seed)
{
    // On a small screen the cards narrow, the summaries become tool tips, and the pictures get what is left.
    const wxSize screen = ToDIP(wxDisplay().GetClientArea().GetSize());
    m_cardWidth = std::clamp((screen.x - 80) / kColumns, 120, kDefaultCardWidth);
    m_showsSummaries = screen.y >= 600 && m_cardWidth == kDefaultCardWidth;
    m_coverSize = std::clamp((screen.y - (m_showsSummaries ? 450 : 380)) / 2, 24, 128);

    auto* panel = new wxPanel(this);
    auto* grid = new wxGridSizer(kColumns, FromDIP(wxSize(14, 8)));
    for (const GameType* type : context.Games())
        grid->Add(NewCard(panel, *type), wxSizerFlags().Expand());
    grid->Add(NewButtons(panel), wxSizerFlags().Expand());

    auto* border = new wxBoxSizer(wxVERTICAL);
    border->Add(grid, wxSizerFlags(1).Expand().Border(wxALL, FromDIP(14)));
    panel->SetSizer(border);
    SetClientSize(border->GetMinSize());
    SetProgramIcon(*this);
    Centre();
    m_cards.front().play->SetFocus();

    Bind(wxEVT_SHOW, &Launcher::OnShow, this);
    Bind(wxEVT_ACTIVATE, &Launcher::OnActivate, this);
    Bind(
        wxEVT_CHOICE, [this](wxCommandEvent&) { ShowProgress(); }, m_player->GetId());
    Bind(wxEVT_CHOICE, &Launcher::OnLanguage, this, m_language->GetId());
    Bind(wxEVT_CHAR_HOOK, &Launcher::OnCharHook, this);
    Bind(wxEVT_BUTTON, &Launcher::OnHighScores, this, wxID_VIEW_LIST);
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { m_context.GetNavigator().ShowContests(std::nullopt); },
        wxID_MORE);
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { AskAndWatchReplay(this, m_context); }, wxID_OPEN);
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { ShowAbout(this); }, wxID_ABOUT);
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { Close(); }, wxID_EXIT);
}

wxSizer* Launcher::NewCard(wxWindow* panel, const GameType& type)
{
    const int width = FromDIP(m_cardWidth);
    Card card{&type, new wxButton(panel, wxID_ANY, Worded(type.title), wxDefaultPosition,
                                  {width, FromDIP(m_coverSize + 42)})};
    card.play->SetFont(GetFont().Bold().Scaled(1.15F));
    card.play->Bind(wxEVT_BUTTON, [this, &type](wxCommandEvent&) { OnPlay(type); });

    // A label of a fixed size wraps by itself. Breaking at words wastes some of each line.
    const wxString text = Worded(type.summary);
    const wxSize extent = GetTextExtent(text);
    auto* summary =
        new wxStaticText(panel, wxID_ANY, text, wxDefaultPosition,
                         {width, (1 + extent.x * 10 / (9 * width)) * extent.y}, wxST_NO_AUTORESIZE);
    if (summary->Show(m_showsSummaries))
        card.play->SetToolTip(text);
    const auto newLines = [&](int lines, long style) {
        return new wxStaticText(panel, wxID_ANY, {}, wxDefaultPosition, {width, lines * extent.y},
                                wxST_NO_AUTORESIZE | style);
    };
    card.progress = newLines(1, wxST_ELLIPSIZE_END);
    card.progress->SetFont(GetFont().Bold());
    card.table = newLines(1, wxST_ELLIPSIZE_END);
    card.best = newLines(2, 0);
    card.daily = new wxButton(panel, wxID_ANY, _("Daily"), wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
    card.daily->SetName("daily " + ToWx(type.id));
    SetSpokenName(*card.daily, wxString::Format(_("Daily Challenge of %s"), card.play->GetLabel()));
    card.daily->SetToolTip(_("Today's challenge: the same game for everybody."));
    card.daily->Bind(wxEVT_BUTTON, [this, &type](wxCommandEvent&) { OnDaily(type); });

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(card.daily, wxSizerFlags(1));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(card.play, wxSizerFlags().Expand());
    column->Add(buttons, wxSizerFlags().Expand().Border(wxTOP, FromDIP(3)));
    column->Add(summary, wxSizerFlags(1).Border(wxTOP, FromDIP(3)));
    column->Add(card.progress, wxSizerFlags().Border(wxTOP, FromDIP(3)));
    column->Add(card.table);
    column->Add(card.best);
    m_cards.push_back(card);
    return column;
}

void Launcher::AddContinueButton(Card& card)
{
    card.resume = new wxButton(card.play->GetParent(), wxID_ANY, _("Continue"), wxDefaultPosition,
                               wxDefaultSize, wxBU_EXACTFIT);
    card.resume->SetName("continue " + ToWx(card.type->id));
    SetSpokenName(*card.resume, wxString::Format(_("Continue %s"), card.play->GetLabel()));
    card.resume->MoveAfterInTabOrder(card.play);
    card.resume->Bind(wxEVT_BUTTON, [this, type = card.type](wxCommandEvent&) { OnContinue(*type); });
    card.daily->GetContainingSizer()->Prepend(card.resume, wxSizerFlags(1).Border(wxRIGHT, FromDIP(3)));
}

wxSizer* Launcher::NewButtons(wxWindow* panel)
{
    auto* column = new wxBoxSizer(wxVERTICAL);
    const wxSizerFlags line = wxSizerFlags().Expand().Border(wxBOTTOM);
    column->Add(new wxButton(panel, wxID_VIEW_LIST, _("&High Scores")), line);
    column->Add(new wxButton(panel, wxID_MORE, _("Co&ntests")), line);
    column->Add(new wxButton(panel, wxID_OPEN, _("Open a &Replay...")), line);
    auto* pair = new wxBoxSizer(wxHORIZONTAL);
    const auto newHalf = [&](int id, const wxString& label) {
        return new wxButton(panel, id, label, wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
    };
    pair->Add(newHalf(wxID_ABOUT, _("&About")), wxSizerFlags(1).Border(wxRIGHT));
    pair->Add(newHalf(wxID_EXIT, _("E&xit")), wxSizerFlags(1));
    column->Add(pair, line);

    column->Add(new wxStaticText(panel, wxID_ANY, _("Show the &stars of:")));
    m_player = new PlayerChoice(panel, m_context);
    column->Add(m_player, line);
    column->Add(new wxStaticText(panel, wxID_ANY, _("&Language:")));
    m_language = new LanguageChoice(panel, m_context);
    column->Add(m_language, wxSizerFlags().Expand());
    NameAfterLabels(*panel);
    return column;
}

/// People's best in the table that was played last, other than a Daily Challenge's.
void Launcher::ShowBest(const Card& card) const
{
    const GameType& game = *card.type;
    wxString table = _("No score yet");
    wxString best;
    try
    {
        const ScoreStore store = m_context.Scores();
        std::vector<ScoreTable> tables = store.Tables(game.id);
        std::ranges::stable_sort(tables, {},
                                 [](const ScoreTable& each) { return each.id.kind == TableId::Kind::Daily; });
        for (const ScoreTable& played : tables)
            if (const std::vector<ScoreRow> rows = store.List(RecordQuery(game, played)); !rows.empty())
            {
                table = wxString::Format(_(L"Best in “%s”:"), Worded(game.TitleOf(played)));
                best = wxString::Format("%s, %s", Worded(HeadlineText(game.scores, rows.front().values)),
                                        ToWx(rows.front().name));
                break;
            }
    }
    catch (const StoreError&)  // the score window tells why
    {
        table = _("Scores not available");
    }
    UpdateLabel(*card.table, table);
    UpdateLabel(*card.best, best);
    card.best->SetToolTip(best);
}

bool Launcher::HasDoneDaily(const GameType& game, const std::optional<PlayerName>& player) const
{
    try
    {
        return player && !m_context.Scores()
                              .List({.game = game.id,
                                     .table = game.history.Under(game.history.newest, DailyTable(Today())).id,
                                     .limit = 1,
                                     .nameKey = player->Key(),
                                     .peopleOnly = true})
                              .empty();
    }
    catch (const StoreError&)
    {
        return false;
    }
}

/// The pictures are made while the window manager is putting the window up.
void Launcher::OnShow(wxShowEvent& event)
{
    event.Skip();
    Unbind(wxEVT_SHOW, &Launcher::OnShow, this);
    CallAfter([this] {
        for (const Card& card : m_cards)
            card.play->SetBitmap(ArtBundle("covers/" + card.type->id, m_coverSize), wxTOP);
        ShowProgress();
    });
}

void Launcher::OnActivate(wxActivateEvent& event)
{
    event.Skip();
    if (!event.GetActive())
        return;
    ShowProgress();
    CallAfter([this] { FollowLanguage(); });
}

void Launcher::ShowProgress()
{
    const std::optional<PlayerName> player = m_player->Reload();
    for (Card& card : m_cards)
    {
        UpdateLabel(*card.progress, Worded(m_context.ProgressIn(*card.type).Summary()));
        UpdateLabel(*card.daily, HasDoneDaily(*card.type, player) ? _("Daily: done") : _("Daily"));
        ShowBest(card);
        const bool canContinue = m_context.HasKeptGame(*card.type);
        if (canContinue && card.resume == nullptr)
            AddContinueButton(card);
        if (card.resume != nullptr)
            card.resume->Show(canContinue);
    }
    m_cards.front().play->GetParent()->Layout();
}

void Launcher::OnPlay(const GameType& type)
{
    m_context.GetNavigator().OpenGame(type, AsLastTime{.seed = m_seed, .prefersKeptGame = !m_seed});
}

void Launcher::OnContinue(const GameType& type)
{
    m_context.GetNavigator().OpenGame(type, Continuation{});
}

void Launcher::OnDaily(const GameType& type)
{
    m_context.GetNavigator().OpenGame(type, DailyChoice(type, Today()));
}

void Launcher::OnHighScores(wxCommandEvent& /*event*/)
{
    m_context.GetNavigator().ShowScores({m_cards.front().type});
}

void Launcher::OnLanguage(wxCommandEvent& /*event*/)
{
    if (!FollowLanguage() && !m_context.UsesChosenLanguage())
        ShowInformation(this, _("Language"),
                        _("The language will change when you have closed Formcade's other windows."));
}

/// A new launcher takes this one's place, as every text and size changes. Returns whether one has.
bool Launcher::FollowLanguage()
{
    const bool isAlone =
        std::none_of(wxTopLevelWindows.begin(), wxTopLevelWindows.end(), [this](wxWindow* window) {
            return window != this && window->IsShown() && !wxTheApp->IsScheduledForDestruction(window);
        });
    if (m_context.UsesChosenLanguage() || !isAlone)
        return false;
    m_context.UseChosenLanguage();
    auto* successor = new Launcher(m_context, m_seed);
    successor->Show();
    successor->m_language->SetFocus();
    Close();
    return true;
}

/// The arrow keys move among the cards as they lie.
void Launcher::OnCharHook(wxKeyEvent& event)
{
    const std::map<int, std::ptrdiff_t> steps{
        {WXK_LEFT, -1}, {WXK_RIGHT, 1}, {WXK_UP, -kColumns}, {WXK_DOWN, kColumns}};
    const auto step = steps.find(event.GetKeyCode());
    const auto card = std::ranges::find(m_cards, FindFocus(), &Card::play);
    if (step == steps.end() || card == m_cards.end())
        event.Skip();
    else if (const std::ptrdiff_t next = card - m_cards.begin() + step->second;
             next >= 0 && next < std::ssize(m_cards))
        m_cards[static_cast<std::size_t>(next)].play->SetFocus();
}
