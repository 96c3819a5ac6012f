#pragma once

#include <QFrame>

#include <functional>

class QLabel;

namespace orrery {

/// A question above the panes. Unlike a dialog it never takes the keyboard, so typing cannot answer it by accident.
class QuestionBar : public QFrame {
public:
    explicit QuestionBar(const char* name);

    void addAnswer(const char* name, const QString& text, const QString& help, const std::function<void()>& answer);
    void ask(const QString& question, const QString& detail);

private:
    QLabel* label_;
};

} // namespace orrery
