#include "core/explain/polynomial.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace orrery {

Polynomial::Polynomial(double number) {
    add({}, number);
}

Polynomial Polynomial::named(const QString& name, int order, int power) {
    Polynomial one;
    one.add({{{order, name}, power}}, 1);
    return one;
}

void Polynomial::add(const Powers& powers, double coefficient) {
    double& sum = products_[powers];
    sum += coefficient;
    // What is left where two products cancel is only their rounding.
    if (std::abs(sum) <= 1e-14 * std::abs(coefficient)) {
        products_.erase(powers);
    }
}

Polynomial Polynomial::operator+(const Polynomial& other) const {
    Polynomial sum = *this;
    for (const auto& [powers, coefficient] : other.products_) {
        sum.add(powers, coefficient);
    }
    return sum;
}

Polynomial Polynomial::operator*(const Polynomial& other) const {
    Polynomial product;
    for (const auto& [left, leftCoefficient] : products_) {
        for (const auto& [right, rightCoefficient] : other.products_) {
            Powers powers = left;
            for (const auto& [name, power] : right) {
                if ((powers[name] += power) == 0) {
                    powers.erase(name);
                }
            }
            product.add(powers, leftCoefficient * rightCoefficient);
        }
    }
    return product;
}

Polynomial Polynomial::reciprocal() const {
    Polynomial inverse;
    for (const auto& [own, coefficient] : products_) {
        Powers powers = own;
        std::ranges::for_each(powers, [](auto& entry) { entry.second = -entry.second; });
        inverse.add(powers, 1 / coefficient);
    }
    return inverse;
}

QString Polynomial::text(QString (*write)(double)) const {
    std::vector<std::pair<Powers, double>> ordered(products_.begin(), products_.end());
    // As in textbooks, a sum starts with a plus if it can, and a plain number comes last.
    std::ranges::stable_sort(ordered, {},
                             [](const auto& product) { return std::pair(product.second < 0, product.first.empty()); });
    QString sum;
    for (const auto& [powers, coefficient] : ordered) {
        QStringList above;
        QString below;
        for (const auto& [name, power] : powers) {
            for (int count = 0; count < std::abs(power); ++count) {
                power > 0 ? void(above << name.second) : void(below += " / " + name.second);
            }
        }
        if (const QString size = write(std::abs(coefficient)); size != u"1" || above.isEmpty()) {
            above.prepend(size);
        }
        sum += (sum.isEmpty() ? (coefficient < 0 ? "-" : "") : (coefficient < 0 ? " - " : " + ")) + above.join(u' ') +
               below;
    }
    return sum.isEmpty() ? QStringLiteral("0") : sum;
}

} // namespace orrery
