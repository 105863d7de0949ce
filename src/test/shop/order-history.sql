\set customer random(0, 1999)
SELECT count(*), sum(cents) FROM orders WHERE customer = :customer;
