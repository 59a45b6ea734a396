#include "ui/help/fuzzy.h"

#include <QRegularExpression>
#include <QStringList>

#include <vector>

namespace throng {
namespace {

// What a typed letter earns.
constexpr int kNextInWord = 10;
constexpr int kStartOfWord = 8;
constexpr int kLaterInWord = 2;
constexpr int kNoMatch = -1'000'000;

/// In small letters, with no accents.
QString folded(const QString& text) {
    static const QRegularExpression accents("\\p{Mn}");
    return text.normalized(QString::NormalizationForm_D).remove(accents).toCaseFolded();
}

int word_score(const QString& word, const QString& text) {
    const auto starts_word = [&](qsizetype at) { return at == 0 || !text[at - 1].isLetterOrNumber(); };
    // The best score of the letters so far, by where the last of them lies.
    std::vector<int> best(text.size(), kNoMatch);
    for (qsizetype letter = 0; letter < word.size(); ++letter) {
        int anywhere = letter == 0 ? 0 : kNoMatch;
        int in_word = kNoMatch;
        int just_before = kNoMatch;
        for (qsizetype at = 0; at < text.size(); ++at) {
            in_word = starts_word(at) ? kNoMatch : in_word;
            const int score = std::max({just_before + kNextInWord, in_word + kLaterInWord,
                                        starts_word(at) ? anywhere + kStartOfWord : kNoMatch});
            just_before = std::exchange(best[at], text[at] == word[letter] && score > 0 ? score : kNoMatch);
            anywhere = std::max(anywhere, just_before);
            in_word = std::max(in_word, just_before);
        }
    }
    const int inside_a_word = text.contains(word) ? kLaterInWord * static_cast<int>(word.size()) : kNoMatch;
    best.push_back(inside_a_word);
    return *std::max_element(best.begin(), best.end());
}

}  // namespace

std::optional<int> fuzzy_score(const QString& typed, const QString& text) {
    // Of equal matches the shortest text wins, for more of it was typed.
    constexpr int kLongestText = 100;
    const QString searched = folded(text);
    int total = 0;
    for (const QString& word : folded(typed).split(' ', Qt::SkipEmptyParts)) {
        const int score = word_score(word, searched);
        if (score < 0) {
            return std::nullopt;
        }
        total += score;
    }
    return total == 0 ? 0 : total * kLongestText - std::min(static_cast<int>(text.size()), kLongestText);
}

}  // namespace throng
