"""The catalog table: an item for each product, an index of their words, and an index that holds the policies."""

from functions.aws.tables import CATALOG
from functions.shop.catalog.browsing import cheapest as cheapest
from functions.shop.catalog.index import Changes as Changes
from functions.shop.catalog.policies import MAX_SOURCE_NAME as MAX_SOURCE_NAME
from functions.shop.catalog.policies import imported_names as imported_names
from functions.shop.catalog.policies import look_up as look_up
from functions.shop.catalog.policies import put_policies as put_policies
from functions.shop.catalog.policies import put_policy as put_policy
from functions.shop.catalog.policies import remove_policies as remove_policies
from functions.shop.catalog.policies import staff_answer as staff_answer
from functions.shop.catalog.policies import stored_policies as stored_policies
from functions.shop.catalog.products import MAX_DESCRIPTION as MAX_DESCRIPTION
from functions.shop.catalog.products import PRODUCT as PRODUCT
from functions.shop.catalog.products import Option as Option
from functions.shop.catalog.products import Product as Product
from functions.shop.catalog.products import Sale as Sale
from functions.shop.catalog.products import find_products as find_products
from functions.shop.catalog.products import imported_keys as imported_keys
from functions.shop.catalog.products import indexed_length as indexed_length
from functions.shop.catalog.products import product_with as product_with
from functions.shop.catalog.products import products_with as products_with
from functions.shop.catalog.products import put_products as put_products
from functions.shop.catalog.products import remove_products as remove_products
from functions.shop.catalog.products import stored_products as stored_products
from functions.shop.catalog.products import variant_key as variant_key

READ_POLICIES = CATALOG.access("GetItem")
READ_PRODUCTS = CATALOG.access("GetItem", "BatchGetItem")
