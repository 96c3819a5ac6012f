#pragma once

#include "ui/widgets/text_field.h"

#include <optional>

namespace orrery {

/// A field for one number. It shows the number rounded, and changes it only when something is typed.
class NumberField : public TextField {
    Q_OBJECT

public:
    using NumberPreview = std::function<Outcome(double number)>;

    NumberField();

    void setNumberPreview(NumberPreview preview);
    /// Nothing stands for values that differ.
    void setValue(std::optional<double> value);
    /// A letter before the number. An axis from 0 to 2 gives it that axis's colour.
    void setPrefix(const QString& prefix, std::optional<int> axis);
    void setSuffix(const QString& suffix);
    /// What the arrow keys add. Shift makes it ten times as much.
    void setStep(double step) { step_ = step; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool takesLeadingSpace() const override { return false; }

private:
    void fitText();

    std::optional<double> value_ = 0;
    double step_ = 0.1;
    QString prefix_;
    std::optional<int> axis_;
    QString suffix_;
};

} // namespace orrery
