CREATE TABLE orders (id bigserial PRIMARY KEY, customer int NOT NULL, cents int NOT NULL);
INSERT INTO orders (customer, cents) SELECT i % 2000, i % 9000 FROM generate_series(1, 20000) i;
CREATE TABLE products AS SELECT i AS id, md5(i::text) AS name FROM generate_series(1, 5000) i;
\if :after
CREATE INDEX ON orders (customer);
\endif
VACUUM ANALYZE;
